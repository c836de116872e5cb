import { expect, test } from '@playwright/test';
import { fileOf } from '../support/scoreFiles.js';
import { button, downloadFrom, enter, expectRanking, field } from './hall.ts';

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

test('a double click on Remove or Undo acts once', async ({ page }) => {
  await enter(page, 'Nova', '2');
  await enter(page, 'Rook', '1');
  await button(page, 'Remove Nova').dblclick({ delay: 150 });
  await expectRanking(page, ['1 Rook 1']);
  await button(page, 'Undo').dblclick({ delay: 150 });
  await expectRanking(page, ['1 Nova 2', '2 Rook 1']);
});

test('the focus stays in the table when its row is removed', async ({ page }) => {
  await enter(page, 'Nova', '2');
  await button(page, 'Remove Nova').press('Enter');
  await expect(page.getByRole('table')).toBeFocused();
});

test('Back closes a dialog, so that it cannot write to the other board', async ({ page }) => {
  await page.getByRole('link', { name: 'All-time' }).click();
  await button(page, 'Edit The Best Ever').click();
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
  const backup = await downloadFrom(page, 'Back up');
  await expect(page.getByText('Last backup:')).toBeVisible();

  const other = await browser.newPage({ locale: 'en-US' });
  await other.goto(`${baseURL}/#/scores/monday`);
  await field(other, 'Restore').setInputFiles(fileOf(backup.slice(0, -20), 'backup.json'));
  await expect(other.getByRole('alert')).toContainText('damaged or cut short');
  await field(other, 'Restore').setInputFiles(fileOf(backup, 'backup.json'));
  await button(other, 'Replace everything').click();
  await expectRanking(other, ['1 Nova 70', '2 Rook 50']);
  await button(other, 'Undo').click();
  await expectRanking(other, ['1 Rook 50']);
  await other.getByRole('link', { name: 'Pizza' }).click();
  await expect(field(other, 'Friends')).toHaveValue('17');
  await other.close();
});
