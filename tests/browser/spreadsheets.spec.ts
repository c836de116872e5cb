import { expect, type Page } from '@playwright/test';
import { crowdFile, fileOf } from '../support/scoreFiles.js';
import { workbook } from '../support/workbook.js';
import { button, downloadFrom, enter, expectRanking, field } from './hall.ts';
import { test, workerReady } from './host.ts';

async function manageMonday(page: Page, app = '/') {
  await page.goto(`${app}#/scores/monday`);
  await button(page, 'Manage').click();
}

test('an export replaces a board with the same one, and formulas stay text', async ({ page }) => {
  const board = ['1 Zoë 30', '2 <b>Rook</b> 0', '3 =1+1 -20'];
  await manageMonday(page);
  await enter(page, '=1+1', '-20');
  await enter(page, 'Zoë', '30');
  await enter(page, '<b>Rook</b>', '0');
  await expectRanking(page, board);
  const csv = await downloadFrom(page, 'Export CSV');
  expect(csv).toBe("\uFEFFRank,Name,Score\r\n1,Zoë,30\r\n2,<b>Rook</b>,0\r\n3,'=1+1,-20\r\n");

  await page.goto('/#/scores');
  await expectRanking(page, ['1 The Best Ever 1,000,000']);
  await field(page, 'Import file').setInputFiles(fileOf(csv));
  await page.getByRole('radio', { name: 'Replace the board' }).check();
  await button(page, 'Import 3 players').click();
  await expectRanking(page, board);
});

test('a large workbook is read under the page’s policy, with the host gone', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await workerReady(page);
  host.stop();
  await page.reload();

  // Large enough for the library to want a worker of its own, if it were to unpack the sheet.
  const Season = Array.from({ length: 20_000 }, (_, row) => [`Guest ${row}`, 50_000 - row]);
  const file = workbook({
    Season,
    Final: [
      ['Nova', 9],
      ['Rook', 4],
    ],
  });
  await manageMonday(page, host.url);
  await field(page, 'Import file').setInputFiles(fileOf(file, 'league.xlsx'));
  await expect(button(page, 'Import 20,000 players')).toBeVisible({ timeout: 60_000 });
  await field(page, 'Sheet').selectOption('Final');
  await button(page, 'Import 2 players').click();
  await expectRanking(page, ['1 Nova 9', '2 Rook 4']);
});

test('Cancel ends a long reading, and its worker', async ({ page }) => {
  await manageMonday(page);
  await field(page, 'Import file').setInputFiles(fileOf('Rook,5\n'.repeat(1e6)));
  await page.waitForFunction(() => (document.querySelector('progress')?.value ?? 0) > 0);
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => page.workers()).toEqual([]);
  await expectRanking(page, []);
});

test('100,000 players are paged in the preview and on the board, and go in one undo', async ({
  page,
}) => {
  await manageMonday(page);
  await field(page, 'Import file').setInputFiles(crowdFile(100_000));
  await page.getByRole('dialog').getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText('51–100 of 100,000 rows')).toBeVisible();
  await button(page, 'Import 100,000 players').click();
  await expect(page.getByText('1–25 of 100,000 players')).toBeVisible({ timeout: 30_000 });

  await field(page, 'Import file').setInputFiles(fileOf('One more,1'));
  await expect(page.getByRole('alert')).toContainText('up to 100,000 players');
  await button(page, 'Cancel').click();
  await button(page, 'Undo').click();
  await expectRanking(page, []);
});

test('a tab closed in the middle of an import changes nothing, and the next one says so', async ({
  page,
  context,
}) => {
  await manageMonday(page);
  await enter(page, 'Rook', '50');
  await expectRanking(page, ['1 Rook 50']);
  await field(page, 'Import file').setInputFiles(crowdFile(20_000));
  // Holds the transaction open after its last write, so that the tab dies inside it.
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (...args) {
      const keepOpen = () => this.count().addEventListener('success', keepOpen);
      keepOpen();
      document.title = 'writing';
      return put.apply(this, args);
    };
  });
  await button(page, 'Import 20,000 players').click();
  await expect(page).toHaveTitle('writing');
  await page.close();

  const next = await context.newPage();
  await manageMonday(next);
  await expect(next.getByRole('alert')).toContainText(/interrupted.*Import the file again/);
  await expectRanking(next, ['1 Rook 50']);
});
