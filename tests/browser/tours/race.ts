import { expect, type Page } from '@playwright/test';
import type { Language } from '../../../src/domain/language.ts';
import { CATALOGUES } from '../../../src/i18n/messages.ts';
import { findWord, missUntilOver } from '../../support/player.js';
import { button, field } from '../hall.ts';

const LONG_NAME = 'W'.repeat(60);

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
  const messages = await CATALOGUES[language]();
  const { game, gameOptions, gameOver, race, scores, ownWords } = messages;

  async function join(name: string) {
    await field(guest, gameOver.name).fill(name);
    await button(guest, race.join).click();
  }

  for (const page of [desk, guest]) await go(page, 'race');
  await see(guest, 'no race', race.noRace);
  await see(desk, 'first race', race.intro);
  await button(desk, race.newWords.race).click();
  await join('Dick');
  await see(guest, 'held name', race.news.blocked('Dick'));
  await see(desk, 'name to decide', race.requests.title);
  await join(LONG_NAME);
  await see(guest, 'joined', race.timed.rules);
  await button(guest, race.changeName).click();
  await see(guest, 'change of name', race.saveName);
  await field(guest, gameOver.name).fill('Nova Quill');
  await button(guest, race.saveName).click();
  await see(wall, 'lobby wall', 'Nova Quill');
  await button(desk, scores.remove('Nova Quill')).click();
  await see(guest, 'removed', race.news.removed('Nova Quill'));
  await see(desk, 'removed racer', race.removed);
  await button(desk, `${race.putBack}: Nova Quill`).click();
  await go(guest, 'pizza');
  await button(desk, race.timed.start).click();
  await see(guest, 'call to the race', race.timed.begun);
  await guest.getByRole('link', { name: race.playNow }).click();
  await findWord(guest);
  await see(guest, 'racing', race.place(1, 1));
  await see(wall, 'race wall', race.foundTogether);
  await see(desk, 'race desk', race.phases.running);
  await missUntilOver(guest);
  await see(guest, 'race result', race.stayForNext);
  await see(wall, 'podium', race.phases.final);
  await see(desk, 'race over', race.results.seeBoard);

  await go(desk, 'play');
  await button(desk, game.lists.own).click();
  await field(desk, ownWords.field).fill('cat\nowl');
  await desk.keyboard.press('Escape');
  await go(desk, 'race');
  await field(desk, gameOptions.wordList).selectOption({ label: 'cat, owl' });
  await button(desk, race.newWords.lesson).click();
  await see(wall, 'lesson lobby wall', race.lesson.people(1));
  await button(desk, race.lesson.start).click();
  await button(guest, game.hint).click();
  await findWord(guest);
  await see(wall, 'lesson wall', race.foundOf(1, 2));
  await see(desk, 'lesson desk', race.report.hinted(1));
  await findWord(guest);
  await see(guest, 'lesson done', gameOver.lessonTitle);
  await see(desk, 'lesson report', race.report.kept);
  await expect(field(desk, gameOptions.wordList).locator(':checked')).toHaveText('cat, owl');
  await button(desk, race.report.delete).click();
  await see(desk, 'deleting the report', race.report.deleteWarning);
  await desk.keyboard.press('Escape');
}
