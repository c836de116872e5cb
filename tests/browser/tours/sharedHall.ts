import { expect, type Page } from '@playwright/test';
import type { Language } from '../../../src/domain/language.ts';
import { CATALOGUES } from '../../../src/i18n/messages.ts';
import { findWord, missUntilOver } from '../../support/player.js';
import { button, field } from '../hall.ts';
import { paired, type Server } from '../shared.ts';
import type { Inspect } from './guide.ts';

const LONG_NAME = 'W'.repeat(60);

/** Visits every screen that only a shared hall has, as the desk, a guest and the wall. */
export async function sharedTour(
  server: Server,
  device: (address: string) => Promise<Page>,
  language: Language,
  inspect: Inspect,
) {
  const catalogue = CATALOGUES[language];
  const { game } = (await catalogue.core()).core;
  const [{ scores }, { sharing }, { race }, { ownWords }] = await Promise.all([
    catalogue.scores(),
    catalogue.sharing(),
    catalogue.race(),
    catalogue.ownWords(),
  ]);

  async function see(page: Page, screen: string, text: string) {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    await inspect(page, screen);
  }
  const go = (page: Page, route: string) => page.goto(`${server.address}#/${route}`);
  async function join(name: string) {
    await field(guest, race.yourName).fill(name);
    await button(guest, race.join).click();
  }
  async function send(name: string) {
    await field(guest, scores.player).fill(name);
    await field(guest, scores.points).fill('4210550020');
    await button(guest, scores.send).click();
  }

  const desk = await paired(await device(server.deskLink));
  const guest = await device(server.deskLink);
  await see(guest, 'used link', sharing.pair.failed);
  await go(guest, 'scores');
  await send('Nova Quill');
  await send(LONG_NAME);
  await see(desk, 'waiting list', sharing.waiting.title(2));
  await button(desk, sharing.waiting.accept('Nova Quill')).click();
  await see(guest, 'guest’s board', sharing.sent.saved);
  await button(desk, sharing.waiting.declineAll).click();
  await see(desk, 'declined scores', sharing.waiting.declined(1));
  await button(desk, sharing.waiting.putBack).click();
  await button(desk, scores.manage).click();
  await button(desk, sharing.devices.add).click();
  await see(desk, 'devices', sharing.devices.linkNotes.staff);
  await button(desk, sharing.devices.edit('Chrome, Linux')).click();
  await see(desk, 'one device', sharing.devices.save);
  await desk.keyboard.press('Escape');
  await go(desk, 'scores/cards');
  await see(desk, 'cards', sharing.cards.invitation);

  const wall = await device(`${server.address}#/scores/display`);
  await see(wall, 'shared wall', server.address);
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

  await go(guest, 'scores');
  await expect(guest.getByText(sharing.sent.saved).first()).toBeVisible();
  await server.stop('SIGKILL');
  await expect(guest.getByText(scores.problems.offline)).toBeVisible();
  await send('Rook');
  await see(guest, 'outbox', scores.outbox.title);
}
