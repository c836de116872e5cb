import type { Page } from '@playwright/test';
import type { Language } from '../../../src/domain/language.ts';
import { tourGame } from './game.ts';
import { guideFor, type Inspect } from './guide.ts';
import { tourLeagues } from './leagues.ts';
import { tourPizza } from './pizza.ts';
import { tourScores } from './scores.ts';
import { tourWall } from './wall.ts';

/** Visits every route, dialog and game phase, and calls `inspect` on each. */
export async function tour(page: Page, language: Language, inspect: Inspect) {
  const guide = await guideFor(page, language, inspect);
  await tourGame(guide);
  await tourScores(guide);
  await tourLeagues(guide);
  await tourWall(guide);
  await tourPizza(guide);
  await page.goto('/#/nowhere');
  await guide.see('unknown address', guide.messages.shell.unknownAddress);
}
