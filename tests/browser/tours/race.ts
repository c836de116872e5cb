import type { Page } from '@playwright/test';
import type { Language } from '../../../src/domain/language.ts';
import { CATALOGUES } from '../../../src/i18n/messages.ts';
import { findWord, missUntilOver } from '../../support/player.js';
import { button, field } from '../hall.ts';

interface SharedHall {
  readonly desk: Page;
  readonly guest: Page;
  readonly wall: Page;
  readonly go: (page: Page, route: string) => Promise<unknown>;
  /** Waits for a text, and then inspects the screen. */
  readonly see: (page: Page, screen: string, text: string) => Promise<void>;
}

/** Visits every screen of a race and of a lesson. */
export async function raceTour({ desk, guest, wall, go, see }: SharedHall, language: Language) {
  const catalogue = CATALOGUES[language];
  const { game } = (await catalogue.core()).core;
  const [{ race }, { ownWords }] = await Promise.all([catalogue.race(), catalogue.ownWords()]);

  async function join(name: string) {
    await field(guest, race.yourName).fill(name);
    await button(guest, race.join).click();
  }

  for (const page of [desk, guest]) await go(page, 'race');
  await see(guest, 'no race', race.noRace);
  await see(desk, 'first race', race.intro);
  await button(desk, race.newRace).click();
  await join('Dick');
  await see(guest, 'blocked name', race.asked.blocked('Dick'));
  await see(desk, 'name to decide', race.requests.title);
  await join('Nova Quill');
  await see(guest, 'joined', race.raceRules);
  await see(wall, 'lobby wall', race.players(1));
  await button(desk, race.start).click();
  await findWord(guest);
  await see(guest, 'racing', race.place(1, 1));
  await see(wall, 'race wall', race.foundTogether);
  await see(desk, 'race desk', race.phases.running);
  await missUntilOver(guest);
  await see(guest, 'race result', race.stayForNext);
  await see(wall, 'podium', race.phases.final);
  await see(desk, 'race over', race.seeBoard);

  await go(desk, 'play');
  await button(desk, game.lists.own).click();
  await field(desk, ownWords.field).fill('cat\nowl');
  await desk.keyboard.press('Escape');
  await go(desk, 'race');
  await field(desk, race.wordList).selectOption({ label: 'cat, owl' });
  await button(desk, race.newLesson).click();
  await button(desk, race.start).click();
  await button(guest, game.hint).click();
  await findWord(guest);
  await see(wall, 'lesson wall', race.foundOf(1, 2));
  await see(desk, 'lesson desk', race.report.hinted(1));
  await findWord(guest);
  await see(guest, 'lesson done', race.allDone);
}
