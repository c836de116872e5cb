import { expect, type Page } from '@playwright/test';
import { fileOf } from '../support/scoreFiles.js';
import { button, downloadFrom, enter, expectRanking, field } from './hall.ts';
import { test } from './shared.ts';

async function newBoard(page: Page, name: string, scores: Record<string, string>) {
  await button(page, 'New board').click();
  await field(page, 'Board name').fill(name);
  await button(page, 'Create board').click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
  for (const [player, points] of Object.entries(scores)) await enter(page, player, points);
}

async function newLeague(page: Page, boards: string[]) {
  await page.getByRole('link', { name: 'Scores', exact: true }).click();
  await expect(page).toHaveURL(/#\/hall$/);
  await button(page, 'New league').click();
  await field(page, 'League name').fill('Winter cup');
  await button(page, 'Create league').click();
  await expect(page.getByText('Choose at least one board.')).toBeVisible();
  for (const name of boards) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Create league').dblclick();
}

const standings = (page: Page) =>
  page.getByRole('table', { name: 'League standings' }).locator('tbody tr');

test('on a static host a league is made, exported, run again, and crowns its champion', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 2, 10, 20));
  await page.goto('/#/scores');
  await newBoard(page, 'Comet', { Ann: '900', Bo: '700' });
  await newBoard(page, 'Hoops', { Bo: '30' });
  await newLeague(page, ['Comet', 'Hoops']);
  await expect(standings(page)).toHaveText([/^1Bo190/, /^2Ann100/]);
  await expect(page.getByText('22 days left')).toBeVisible();
  expect(await downloadFrom(page, 'Export CSV')).toContain('1,Bo,190,2,90,1,100');
  await button(page, 'Run again').click();
  await button(page, 'Create league').dblclick();
  await expect(page.getByText('Begins on Apr 1, 2026')).toBeVisible();

  await page.clock.setFixedTime(new Date(2026, 3, 1, 6));
  await page.goto('/#/hall');
  await expect(page.getByRole('list', { name: 'Past leagues' })).toContainText('Champion: Bo');
  await expect(page.getByRole('link', { name: 'Winter cup' })).toHaveCount(2);
});

test('a season’s past nights are imported, its final is played and crowned on the wall, and a late change asks first', async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(new Date(2026, 2, 17, 20));
  await page.goto('/#/scores');
  await button(page, 'Manage').click();
  const nights = ['03,Ann,900', '03,Bo,500', '03,Cy,100', '10,Bo,400', '10,Ann,300'];
  const sheet = ['Machine,Date,Player,Score', ...nights.map((row) => `Comet,2026-03-${row}`)];
  await field(page, 'Import file').setInputFiles(fileOf(sheet.join('\n')));
  await button(page, 'Import 3 players').click();
  await page.getByRole('link', { name: 'Comet' }).click();
  await enter(page, 'Bo', '70');
  await enter(page, 'Ann', '60');

  await page.goto('/#/hall');
  await button(page, 'New league').click();
  await field(page, 'League name').fill('Tuesdays');
  await page.getByRole('radio', { name: 'Season' }).check();
  await field(page, 'First day').fill('2026-03-03');
  await field(page, 'Last day').fill('2026-03-17');
  await field(page, 'One night a week').check();
  await field(page, 'Finalists').fill('2');
  await button(page, 'All boards').click();
  await expect(
    page.getByText('3 Tuesdays, every round counts, the top 2 play the final on Mar 17'),
  ).toBeVisible();
  await button(page, 'Create league').click();
  await expect(standings(page)).toHaveText([/^1Bo39/, /^2Ann39/, /^3Cy18/]);

  const wall = await context.newPage();
  await wall.goto('/#/scores/display/all');
  await wall.getByText('Who leads').first().waitFor();
  await button(page, 'Crown the champion').click();
  await expect(wall.getByRole('alert')).toContainText('ChampionBo');

  await page.getByRole('link', { name: 'Final' }).click();
  await page.getByRole('link', { name: 'Comet' }).click();
  await expectRanking(page, ['1 Bo 70', '2 Ann 60']);
  await page.getByRole('link', { name: 'Bo', exact: true }).click();
  await button(page, 'Take back 70').click();
  await expect(page.getByRole('dialog')).toContainText('It changes the champion of Tuesdays.');
  await button(page, 'Cancel').click();
  await button(page, 'Take back 70').click();
  await button(page, 'Change it anyway').click();
  await expect(button(page, 'Put back 70')).toBeVisible();
});

test('a phone sends a score with a photo, hears what it won, and keeps its player through a rename', async ({
  desk,
  server,
  device,
}) => {
  await newBoard(desk, 'Comet', { Ann: '900', Bo: '700' });
  await newLeague(desk, ['Comet']);
  await desk.getByRole('link', { name: 'Back to the hall' }).click();

  const phone = await device(`${server.address}#/hall`, { viewport: { width: 360, height: 640 } });
  await phone.getByRole('link', { name: 'Comet' }).click();
  await field(phone, 'Player').fill('Cy');
  await field(phone, 'Points').fill('800');
  await field(phone, 'Photo').setInputFiles({
    name: 'a.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('text'),
  });
  await expect(phone.getByRole('alert')).toContainText('not a picture');
  await desk.setViewportSize({ width: 2000, height: 1000 });
  await field(phone, 'Photo').setInputFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer: await desk.screenshot(),
  });
  await button(phone, 'Send score').dblclick();

  await button(desk, 'Photo from Cy').click();
  await expect(desk.getByRole('img', { name: 'Photo from Cy' })).toHaveJSProperty(
    'naturalWidth',
    1280,
  );
  await desk.keyboard.press('Escape');
  await button(desk, 'Accept Cy').click();
  await expect(
    phone.getByText('Winter cup: 90 points, place 2 · Comet: beat 900 for 1st.'),
  ).toBeInViewport();
  await expect(phone.getByRole('row', { name: 'Ann' })).toBeInViewport();

  await desk.getByRole('link', { name: 'Players' }).click();
  await desk.getByRole('link', { name: 'Cy' }).click();
  await button(desk, 'Rename').click();
  await field(desk, 'Name').fill('Cyrus');
  await button(desk, 'Save').click();
  await expect(field(phone, 'Player')).toHaveValue('Cyrus');
  await expect(phone.locator('tr[aria-current]')).toContainText('Cyrus');

  await server.stop('SIGKILL');
  await field(phone, 'Points').fill('5');
  await field(phone, 'Photo').setInputFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer: await desk.screenshot(),
  });
  await button(phone, 'Send score').click();
  await expect(phone.getByText('your score goes without it')).toBeVisible();
  await button(phone, 'Not you?').click();
  await expect(field(phone, 'Player')).toHaveValue('');
});
