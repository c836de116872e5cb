import { expect, test } from '@playwright/test';
import { fileOf } from '../support/scoreFiles.js';
import { button, downloadFrom, enter, expectRanking, field, link } from './hall.ts';

test.beforeEach(({ page }) => page.goto('/#/scores/monday'));

test('scores are entered by keyboard alone, at any speed, and survive a reload with their undo', async ({
  page,
}) => {
  await field(page, 'Player').focus();
  await page.keyboard.type('Rook\n50\nNova\n70\nrook\n20\nVex\n5\n');
  await expectRanking(page, ['1 Nova 70', '1 Rook 70', '3 Vex 5']);

  await page.reload();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectRanking(page, ['1 Nova 70', '2 Rook 50']);
});

test('two tabs that write at once lose nothing, and the wall follows both', async ({
  page,
  context,
}) => {
  const [other, wall] = [await context.newPage(), await context.newPage()];
  await other.goto('/#/scores/monday');
  await wall.goto('/#/scores/display/monday');

  await Promise.all(
    [page, other].map(async (tab) => {
      for (let entry = 0; entry < 15; entry += 1) await enter(tab, 'Rook', '10');
    }),
  );
  await expectRanking(page, ['1 Rook 300']);
  await expectRanking(other, ['1 Rook 300']);
  await expectRanking(wall, ['1 Rook 300']);
});

test('on a slow processor, twelve entries typed without waiting all count', async ({
  page,
  context,
}) => {
  const names = Array.from('abcdefghijkl', (letter) => `q${letter}`);
  await field(page, 'Player').focus();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.keyboard.type(names.map((name) => `${name}\n7\n`).join(''));
  await expectRanking(
    page,
    names.map((name) => `1 ${name} 7`),
  );
});

test('a double click adds and removes once, while each click on Undo counts and a held Enter is one', async ({
  page,
}) => {
  for (const points of '12345') await enter(page, `P${points}`, points);
  await field(page, 'Player').fill('P6');
  await field(page, 'Points').fill('6');
  await button(page, 'Add').dblclick({ delay: 100 });
  await expect(page.locator('[aria-invalid]')).toHaveCount(0);
  await button(page, 'Remove P6').dblclick({ delay: 150 });
  await expect(page.getByText('P6 removed, with 6')).toBeVisible();

  await button(page, 'Undo').click({ clickCount: 3 });
  await expectRanking(page, ['1 P4 4', '2 P3 3', '3 P2 2', '4 P1 1']);
  for (let repeat = 0; repeat < 30; repeat += 1) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await button(page, 'Redo').click();
  await expectRanking(page, ['1 P4 4', '2 P3 3', '3 P2 2', '4 P1 1']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('the second half of a double tap on “Apply it again” lands on nothing', async ({ page }) => {
    await enter(page, 'Rook', '5');
    await button(page, 'Apply Monday bonus').tap();
    await expectRanking(page, ['1 Rook 105']);
    // Without the reload, a quick machine makes the next tap the second half of a double tap.
    await page.reload();
    const { x, y } = Object(await button(page, 'Start a new Monday').boundingBox());
    await button(page, 'Apply Monday bonus').tap();
    await button(page, 'Apply it again').tap();
    await page.touchscreen.tap(x + 20, y + 20);
    await expectRanking(page, ['1 Rook 205']);
    await expect(page.getByText('Monday bonus for 1 player')).toBeVisible();
  });

  test('a long score stays on one line, Undo is near and small, and Points brings up a number pad', async ({
    page,
  }) => {
    await enter(page, 'W'.repeat(60), '4210550020');
    const heightOf = async (text: string | RegExp) =>
      (await page.getByText(text, { exact: true }).boundingBox())?.height;
    expect(await heightOf('4,210,550,020')).toBeLessThan(30);
    expect((await button(page, 'Undo').locator('..').boundingBox())?.height).toBeLessThan(80);
    await expect(field(page, 'Points')).toHaveAttribute('inputmode', 'numeric');
    for (let press = 0; press < 3; press += 1) await page.keyboard.press('Tab');
    await expect(button(page, 'Undo')).toBeFocused();

    await page.locator('html').evaluate((html) => void (html.style.fontSize = '200%'));
    for (const label of ['Player', 'Points']) {
      expect((await field(page, label).boundingBox())?.width).toBeGreaterThan(200);
    }
  });
});

test('the focus stays in the table when its row is removed', async ({ page }) => {
  await enter(page, 'Nova', '2');
  await button(page, 'Remove Nova').press('Enter');
  await expect(page.getByRole('table')).toBeFocused();
});

test('Back closes a dialog, so that it cannot write to the other board', async ({ page }) => {
  await page.getByRole('link', { name: 'All-time' }).click();
  await button(page, 'Manage').click();
  await button(page, 'Paste rows').click();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Monday board' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the wall display goes full screen, and leaves it on the way out', async ({ page }) => {
  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await page.getByRole('link', { name: 'Wall display' }).click();
  await button(page, 'Full screen').click();
  await expect.poll(isFullScreen).toBe(true);
  await page.getByRole('link', { name: 'Back to the score board' }).click();
  await expect.poll(isFullScreen).toBe(false);
});

test('a backup brings scores, undo and settings to another browser', async ({
  page,
  browser,
  baseURL,
}) => {
  await enter(page, 'Rook', '50');
  await enter(page, 'Nova', '70');
  await page.getByRole('link', { name: 'Pizza' }).click();
  await field(page, 'Friends').fill('17');
  await page.goBack();
  await link(page, 'Settings').click();
  const backup = await downloadFrom(page, 'Back up');
  await expect(page.getByText('Last download begun:')).toBeVisible();

  const other = await browser.newPage({ locale: 'en-US' });
  await other.goto(`${baseURL}/#/scores/monday`);
  await link(other, 'Settings').click();
  await field(other, 'Restore').setInputFiles(fileOf(backup.slice(0, -20), 'backup.json'));
  await expect(other.getByRole('alert')).toContainText('damaged or cut short');
  await field(other, 'Restore').setInputFiles(fileOf(backup, 'backup.json'));
  await button(other, 'Replace everything').click();
  await expect(other.getByText('Backup restored')).toBeVisible();
  await other.goBack();
  await expectRanking(other, ['1 Nova 70', '2 Rook 50']);
  await button(other, 'Undo').click();
  await expectRanking(other, ['1 Rook 50']);
  await other.getByRole('link', { name: 'Pizza' }).click();
  await expect(field(other, 'Friends')).toHaveValue('17');

  await other.getByRole('link', { name: 'Scores' }).click();
  await expect(button(other, 'Manage')).toBeVisible();
  await other.reload();
  await link(other, 'Settings').click();
  await button(other, 'Undo the restore').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Undo the restore' }).click();
  await expect(other.getByText('The restore is undone.')).toBeVisible();
  await expect(other.getByText('Rook')).toHaveCount(0);
  await other.getByRole('link', { name: 'Pizza' }).click();
  await expect(field(other, 'Friends')).toHaveValue('10');
  await other.close();
});
