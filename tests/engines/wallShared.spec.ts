import { expect, type Page } from '@playwright/test';
import { button, enter, field } from '../browser/hall.ts';
import { runShared } from '../support/command.js';
import { findWord, missUntilOver } from '../support/player.js';
import { test } from './test.ts';

/** The engine under test is the wall, or a guest. Chromium is at the desk. */
async function withHall(
  desk: Page,
  work: (address: string, restart: () => Promise<void>) => Promise<void>,
) {
  const args = ['--data', test.info().outputPath('hall')];
  let server = await runShared(args);
  async function restart() {
    await server.stop('SIGKILL');
    server = await runShared(args, { port: server.port });
  }
  try {
    await desk.goto(server.deskLink);
    await expect(desk).toHaveURL(/#\/scores$/);
    await work(server.address, restart);
  } finally {
    await server.stop('SIGKILL');
  }
}

test('the wall follows a shared hall through a restart, and then a race', ({
  tab,
  page: desk,
  browser,
}) =>
  withHall(desk, async (address, restart) => {
    await tab.open(`${address}#/scores/display`);
    await tab.role('img', /QR/).waitFor();
    await enter(desk, 'Rook', '50');
    await tab.role('table', 'Ranking').expectRows(['1 The Best Ever 1,000,000', '2 Rook 50']);
    await restart();
    await enter(desk, 'Rook', '5');
    await tab.role('table', 'Ranking').expectRows(['1 The Best Ever 1,000,000', '2 Rook 55']);

    const phone = await browser.newPage({ locale: 'en-US' });
    await phone.goto(`${address}#/race`);
    await desk.getByRole('link', { name: 'Race' }).click();
    await button(desk, 'New race').click();
    await field(phone, 'Your name').fill('Nova');
    await button(phone, 'Join').click();
    await tab.role('listitem').expectTexts(['Nova']);
    await button(desk, 'Start race').click();
    await findWord(phone);
    await tab.role('table', 'Race standings').expectRows(['1 Nova 1']);
    await missUntilOver(phone);
    await tab.text('The results are final.').waitFor();
    await tab.role('list', 'Podium').expectTexts([expect.stringContaining('Nova')]);
    await phone.close();
  }));

test('a guest sends a score and races', ({ tab, engine, page: desk }) => {
  test.skip(engine === 'tv', 'A TV is only a wall');
  return withHall(desk, async (address) => {
    await tab.open(`${address}#/scores`);
    await tab.field('Player').type('Rook\n50\n');
    await button(desk, 'Accept Rook').click();
    await tab.role('table', 'Ranking').expectRows(['1 The Best Ever 1,000,000', '2 Rook 50']);

    await desk.getByRole('link', { name: 'Race' }).click();
    await button(desk, 'New race').click();
    await tab.open(`${address}#/race`);
    await tab.field('Your name').type('Rook\n');
    await button(desk, 'Start race').click();
    await tab.findWord();
    await expect(desk.getByRole('table', { name: 'Race standings' })).toContainText('Rook1');
  });
});
