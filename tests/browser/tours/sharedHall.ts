import { expect, type Page } from '@playwright/test';
import type { Language } from '../../../src/domain/language.ts';
import { CATALOGUES } from '../../../src/i18n/messages.ts';
import { button, field } from '../hall.ts';
import { paired, type Server } from '../shared.ts';
import type { Inspect } from './guide.ts';
import { raceTour } from './race.ts';

const LONG_NAME = 'W'.repeat(60);

/** Visits every screen that only a shared hall has, as the desk, a guest and the wall. */
export async function sharedTour(
  server: Server,
  device: (address: string) => Promise<Page>,
  language: Language,
  inspect: Inspect,
) {
  const messages = await CATALOGUES[language]();
  const { manage, scores, sharing } = messages;

  async function see(page: Page, screen: string, text: string) {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    await inspect(page, screen);
  }
  const go = (page: Page, route: string) => page.goto(`${server.address}#/${route}`);
  async function send(name: string) {
    await field(guest, scores.player).fill(name);
    await field(guest, scores.points).fill('421055002090');
    await button(guest, scores.send).click();
  }

  const desk = await paired(await device(server.deskLink));
  const guest = await device(server.deskLink);
  await see(guest, 'used link', sharing.pair.failed);
  await go(guest, 'scores');
  const picture = { name: 'display.png', mimeType: 'image/png', buffer: await desk.screenshot() };
  await field(guest, scores.photo.label).setInputFiles(picture);
  await send('Nova Quill');
  await send(LONG_NAME);
  await button(desk, sharing.waiting.photo('Nova Quill')).waitFor();
  await see(desk, 'waiting list', sharing.waiting.title(2));
  await button(desk, sharing.waiting.accept('Nova Quill')).click();
  await see(guest, 'guest’s board', sharing.sent.saved);
  await button(desk, sharing.waiting.declineAll).click();
  await see(desk, 'declined scores', sharing.waiting.declined(1));
  await button(desk, sharing.waiting.putBack).click();
  await go(desk, 'hall/setup');
  await field(desk, manage.hall.name).fill('The Flipper Rooms');
  await field(desk, manage.setup.machines).fill(`Comet\nMidnight Rally\ncomet\n${LONG_NAME}`);
  await see(desk, 'setting up', manage.setup.known);
  await button(desk, manage.setup.create).click();
  await see(desk, 'what to do next', manage.setup.next.staff);
  await go(desk, 'hall/settings');
  await field(desk, sharing.guests.note).fill('Wi-Fi: Flipper Rooms');
  await desk.keyboard.press('Enter');
  await button(desk, sharing.devices.add).click();
  await see(desk, 'devices', sharing.devices.linkNotes.staff);
  await button(desk, sharing.devices.edit('Chrome, Linux')).click();
  await see(desk, 'one device', scores.save);
  await desk.keyboard.press('Escape');
  await button(desk, manage.backup.server.title).click();
  await see(desk, 'backups on the server', manage.backup.server.none);
  await desk.keyboard.press('Escape');
  await go(guest, 'hall');
  await see(guest, 'guest’s front page', 'Midnight Rally');
  await go(desk, 'scores/cards');
  await see(desk, 'cards', sharing.cards.invitation);

  const wall = await device(`${server.address}#/scores/display`);
  await see(wall, 'shared wall', server.address);
  await raceTour({ desk, guest, wall, go, see }, language);

  await go(guest, 'scores');
  await expect(guest.getByText(sharing.sent.saved).first()).toBeVisible();
  await server.stop('SIGKILL');
  await expect(guest.getByText(scores.problems.offline)).toBeVisible();
  await send('Rook');
  await see(guest, 'outbox', scores.outbox.title);
}
