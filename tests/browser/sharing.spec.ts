import { once } from 'node:events';
import { expect } from '@playwright/test';
import { createAppServer } from '../../src/cli/serve.ts';
import { freePort } from '../support/ports.js';
import { findWord, missUntilOver } from '../support/player.js';
import { crowdFile, fileOf } from '../support/scoreFiles.js';
import { button, downloadFrom, enter, expectRanking, field, typeEntry, link } from './hall.ts';
import { workerReady } from './host.ts';
import { onLan, paired, test } from './shared.ts';

const BEST = '1 The Best Ever 1,000,000';

test('a guest sends a score from a machine’s card, the desk accepts it, and the wall shows it', async ({
  server,
  desk,
  device,
}) => {
  const wall = await device(onLan(server, 'scores/display/all'));
  await expect(wall.getByText(server.address)).toBeVisible();
  await button(desk, 'New board').click();
  await field(desk, 'Board name').fill('Pinball');
  await button(desk, 'Create board').click();
  await expect(desk.getByRole('heading', { name: 'Pinball' })).toBeVisible();
  await enter(desk, 'Alex', '500');
  await link(desk, 'Settings').click();
  await desk.getByRole('link', { name: /Print a card/ }).click();
  const card = await desk.getByText(/#\/scores\/board\//).innerText();
  await desk.goto(`${server.address}#/scores`);

  const guest = await device(card);
  await field(guest, 'Player').fill('alex');
  await expect(guest.getByText('Alex already has 500')).toBeVisible();
  await expect(button(guest, /Remove|Undo|Manage|New board/)).toHaveCount(0);
  await field(guest, 'Player').fill('Alex B');
  await field(guest, 'Points').fill('900');
  await button(guest, 'Send score').dblclick();
  await expect(guest.getByText('Waiting for staff')).toHaveCount(1);

  await expect(desk.getByText('Would be a record')).toBeVisible();
  await button(desk, 'Accept Alex B').dblclick();
  await expect(guest.getByText('Accepted')).toBeVisible();
  await expectRanking(guest, ['1 Alex B 900', '2 Alex 500']);
  await expect(wall.getByRole('alert')).toContainText('Alex B');

  await button(desk, 'Manage').click();
  await button(desk, 'Hide this board').click();
  await guest.getByRole('link', { name: 'Scores' }).click();
  const linksIn = (name: string) => guest.getByRole('list', { name }).getByRole('link');
  await expect(linksIn('Boards')).toHaveText(['Pinball']);
  await expect(linksIn('The whole hall')).toHaveText(['Monday']);
  await guest.goto(`${server.address}#/scores`);
  await expect(guest.getByRole('heading', { name: 'Monday board' })).toBeVisible();
});

test('from the Desk link to the cards of twenty machines takes one paste and six presses', async ({
  server,
  desk,
  device,
}) => {
  const machines = Array.from({ length: 20 }, (_, at) => `Machine ${at + 1}`);
  await desk.evaluate(() => (window.print = () => void (document.title = 'printed')));
  await link(desk, 'Set up the hall').click();
  await field(desk, 'Name of the hall').fill('The Tilt');
  await field(desk, 'Machines').fill(machines.join('\n'));
  await button(desk, 'Create the hall').dblclick();
  await link(desk, /Print a card/).click();
  await expect(desk.getByRole('heading', { name: /^Machine \d/ })).toHaveText(machines);
  await button(desk, 'Print').click();
  await expect(desk).toHaveTitle('printed');

  await desk.goto(`${server.address}#/hall/settings`);
  await field(desk, 'Note for guests').fill('Wi-Fi: Tilt');
  await field(desk, 'Note for guests').press('Enter');
  const wall = await device(onLan(server, 'scores/display/all'));
  await expect(wall.getByText('Wi-Fi: Tilt')).toBeVisible();
  const guest = await device(await wall.getByText(server.address).innerText());
  await expect(guest.getByRole('heading', { name: 'The Tilt' })).toBeVisible();
});

test('a regular’s score goes on without the desk', async ({ server, desk, device }) => {
  await button(desk, 'New board').click();
  await field(desk, 'Board name').fill('Pinball');
  await button(desk, 'Create board').click();
  await expect(desk.getByRole('heading', { name: 'Pinball' })).toBeVisible();
  const guest = await device(desk.url().replace('127.0.0.1', 'hall.test'));
  await typeEntry(guest, 'Ann', '100');
  await button(desk, 'Accept Ann').click();
  await desk.goto(`${server.address}#/hall/settings`);
  await field(desk, 'Trust regulars').check();
  await expect(desk.getByText('Trust regulars switched on')).toBeVisible();
  await typeEntry(guest, 'Ann', '200');
  await expectRanking(guest, ['1 Ann 200']);
  await desk.goto(`${server.address}#/scores/history`);
  await expect(desk.getByText('without approval')).toHaveCount(1);
});

test('a guest’s word search waits for the desk too', async ({ server, desk, device }) => {
  const guest = await device(onLan(server, 'play'));
  await button(guest, 'Start').click();
  await findWord(guest);
  await missUntilOver(guest);
  await guest.getByRole('textbox', { name: /name/i }).fill('Nova');
  await button(guest, /Add 100 points/).click();
  await expect(guest.getByText('once staff accept')).toBeVisible();
  await button(desk, 'Accept Nova').click();
  await expectRanking(desk, [BEST, '2 Nova 100']);
  await expect(guest.getByText(/100 points.*Nova/)).toBeVisible();
});

test('a link pairs one more device, once, and that device can be cut off', async ({
  server,
  desk,
  device,
}) => {
  await expect((await device(server.deskLink)).getByRole('alert')).toContainText('has been used');
  await link(desk, 'Settings').click();
  await field(desk, 'What to call the device').fill('Bar phone');
  await button(desk, 'Add a device').click();
  const pairing = await field(desk, 'Pairing link').inputValue();
  const phone = await paired(await device(pairing));
  await enter(phone, 'Ann', '5');
  await expectRanking(phone, [BEST, '2 Ann 5']);
  await expect(field(desk, 'Pairing link')).toHaveCount(0);
  await expect(desk.getByRole('listitem').filter({ hasText: 'Bar phone' })).toContainText('Staff');
  await phone.getByRole('link', { name: 'History' }).click();
  await expect(phone.getByRole('list', { name: 'History' })).toContainText(/Ann.*Bar phone/);

  await button(desk, 'Unpair: Bar phone').click();
  await expect(phone.getByRole('list', { name: 'History' })).toHaveCount(0);
  await expect(field(desk, 'Pairing link')).toHaveCount(0);
  await phone.goto(pairing);
  await expect(phone.getByRole('alert')).toContainText('has been used');
  await phone.getByRole('link', { name: 'Go to the scores' }).click();
  await expect(button(phone, 'Send score')).toBeVisible();
  await expect(button(phone, /Remove|Undo/)).toHaveCount(0);
});

test('over plain http, the form outlives the parts that cannot be fetched in an outage', async ({
  server,
  run,
  device,
}) => {
  const desk = await paired(await device(server.deskLink.replace('127.0.0.1', 'hall.test')));
  await enter(desk, 'Ann', '5');
  await expectRanking(desk, [BEST, '2 Ann 5']);
  await server.stop('SIGKILL');

  const failure = desk.getByText('This part could not be loaded');
  await desk.getByRole('link', { name: 'Pizza' }).click();
  await expect(failure).toBeVisible();
  await button(desk, 'Reload').click();
  await expect(button(desk, /^No connection/)).toBeVisible();
  await desk.goBack();
  await enter(desk, 'Bob', '7');
  await enter(desk, 'Cy', '9');

  await run(undefined, { port: server.port });
  await expectRanking(desk, [BEST, '2 Cy 9', '3 Bob 7', '4 Ann 5']);
  await expect(failure).toHaveCount(0);
});

test('the desk takes scores through an outage and a reload, and every screen comes back', async ({
  server,
  run,
  desk,
  device,
}) => {
  const wall = await device(onLan(server, 'scores/display'));
  await enter(desk, 'Ann', '5');
  await expectRanking(wall, [BEST, '2 Ann 5']);
  await workerReady(desk);
  await server.stop('SIGKILL');

  await expect(wall.getByText(/no connection/i)).toBeVisible();
  await expect(desk.getByRole('alert')).toContainText('No connection');
  for (const name of ['Undo', 'Remove Ann', 'New board']) {
    await expect(button(desk, name)).toBeDisabled();
  }
  await enter(desk, 'Bob', '7');
  await enter(desk, 'Typo', '7');
  await desk.reload();
  await button(desk, 'Delete the unsent score of Typo').click();
  await enter(desk, 'Ann', '10');
  await expect(
    desk.getByRole('list', { name: 'Waiting to be sent' }).getByRole('listitem'),
  ).toHaveCount(2);
  await expectRanking(desk, [BEST, '2 Ann 5']);

  await run(undefined, { port: server.port });
  for (const page of [desk, wall]) {
    await expectRanking(page, [BEST, '2 Ann 15', '3 Bob 7']);
    await expect(page.getByText(/no connection|waiting to be sent/i)).toHaveCount(0);
  }
  await expect(desk.getByText(/came late/)).toBeVisible();
});

test('import, backup and restore work on a shared hall', async ({ server, desk, device }) => {
  const guest = await device(onLan(server, 'scores'));
  await enter(desk, 'Ann', '5');
  await link(desk, 'Settings').click();
  const backup = await downloadFrom(desk, 'Back up');
  await desk.goBack();
  await button(desk, 'Manage').click();
  await field(desk, 'Import file').setInputFiles(crowdFile(5000));
  await button(desk, 'Import 5,000 players').click();
  await expect(guest.getByText('1–25 of 5,002 players')).toBeVisible();

  await typeEntry(guest, 'Bob', '1');
  await expect(button(desk, 'Accept Bob')).toBeVisible();
  await link(desk, 'Settings').click();
  await field(desk, 'Restore').setInputFiles(fileOf(backup, 'backup.json'));
  await expect(desk.getByText('What it replaces is kept')).toBeVisible();
  await button(desk, 'Replace everything').click();
  await expectRanking(guest, [BEST, '2 Ann 5']);
  await desk.goBack();
  await button(desk, 'Decline all').click();
  await expect(guest.getByText('Declined')).toBeVisible();
  await button(desk, 'Return to the list').click();
  await button(desk, 'Accept all').click();
  await expectRanking(guest, [BEST, '2 Ann 5', '3 Bob 1']);
});

test('a browser’s own scores are brought in whole, and are there again without --share', async ({
  run,
  device,
}) => {
  const port = await freePort();
  const serveAlone = async () => {
    const alone = createAppServer('dist/app').listen(port, '127.0.0.1');
    await once(alone, 'listening');
    return () => alone.close().closeAllConnections();
  };
  const stopAlone = await serveAlone();
  const desk = await device(`http://127.0.0.1:${port}/#/scores`);
  await enter(desk, 'Ann', '50');
  await desk.getByRole('link', { name: 'Monday', exact: true }).click();
  await button(desk, 'Manage').click();
  await button(desk, 'Hide this board').click();
  await expect(button(desk, 'Show this board again')).toBeVisible();
  await workerReady(desk);
  await expect(desk.getByRole('link', { name: 'Race' })).toHaveCount(0);
  stopAlone();

  // Opened in the same tab, the link changes only the part after the #.
  const server = await run(undefined, { port });
  await desk.goto(server.deskLink);
  await paired(desk);
  await button(desk, 'Bring them in').click();
  await expectRanking(desk, [BEST, '2 Ann 50']);
  await expect(button(desk, 'Bring them in')).toHaveCount(0);
  await enter(desk, 'Bob', '7');
  const guest = await device(onLan(server, 'scores'));
  await expectRanking(guest, [BEST, '2 Ann 50', '3 Bob 7']);
  await expect(guest.getByRole('link', { name: 'Monday', exact: true })).toHaveCount(0);
  await server.stop();

  const stopAgain = await serveAlone();
  await desk.reload();
  await expectRanking(desk, [BEST, '2 Ann 50']).finally(stopAgain);
});

test('the front page has an Undo for an accepted score, and in an outage leads to a machine’s form', async ({
  server,
  desk,
  device,
}) => {
  await button(desk, 'New board').click();
  await field(desk, 'Board name').fill('Comet');
  await button(desk, 'Create board').click();
  const guest = await device(onLan(server, 'hall'));
  await guest.getByRole('link', { name: 'Comet' }).click();
  const photo = { name: 'a.png', mimeType: 'image/png', buffer: await desk.screenshot() };
  await field(guest, 'Photo').setInputFiles(photo);
  await guest.goto(onLan(server, 'scores'));
  await expectRanking(guest, [BEST]);
  await typeEntry(guest, 'Bob', '1');

  await desk.getByRole('link', { name: 'Scores', exact: true }).click();
  await expect(button(desk, 'Accept Bob')).toBeVisible();
  await expect(button(desk, 'Photo from Bob')).toHaveCount(0);
  await button(desk, 'Accept Bob').click();
  await expectRanking(guest, [BEST, '2 Bob 1']);
  await button(desk, 'Undo').click();
  await expectRanking(guest, [BEST]);

  await workerReady(desk);
  await server.stop('SIGKILL');
  await desk.evaluate(() =>
    localStorage.setItem(
      'arcade-night:last-pages',
      localStorage['arcade-night:last-pages'].replace('leaders', 'unknown'),
    ),
  );
  await desk.reload();
  await desk.getByRole('link', { name: 'Comet' }).click();
  await typeEntry(desk, 'Cy', '2');
  await expect(desk.getByText(/waiting to be sent/i)).toBeVisible();
});

test('a champion cannot be crowned in an outage', async ({ server, desk }) => {
  await button(desk, 'New board').click();
  await field(desk, 'Board name').fill('Comet');
  await button(desk, 'Create board').click();
  await expect(desk.getByRole('heading', { name: 'Comet' })).toBeVisible();
  await enter(desk, 'Ann', '900');
  await desk.getByRole('link', { name: 'Scores', exact: true }).click();
  await button(desk, 'New league').click();
  await field(desk, 'League name').fill('One night');
  // A day at the hall ends at 05:00.
  const today = new Date(Date.now() - 5 * 3_600_000).toLocaleDateString('sv');
  await field(desk, 'First day').fill(today);
  await field(desk, 'Last day').fill(today);
  await button(desk, 'All boards').click();
  await button(desk, 'Create league').click();
  await expect(button(desk, 'Crown the champion')).toBeEnabled();

  await server.stop('SIGKILL');
  await expect(button(desk, 'Crown the champion')).toBeDisabled();
});
