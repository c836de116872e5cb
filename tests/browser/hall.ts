import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export function link(page: Page, name: string | RegExp) {
  return page.getByRole('link', { name, exact: true });
}

export function field(page: Page, label: string) {
  return page.getByLabel(label, { exact: true });
}

export async function typeEntry(page: Page, name: string, points: string) {
  await field(page, 'Player').fill(name);
  await field(page, 'Points').fill(points);
  await field(page, 'Points').press('Enter');
}

export async function enter(page: Page, name: string, points: string) {
  await typeEntry(page, name, points);
  await expect(page.getByRole('table', { name: 'Ranking' })).toHaveAttribute('aria-busy', 'false');
}

/** Each row is written "rank name score". */
export async function expectRanking(page: Page, rows: string[], name = 'Ranking') {
  const table = page.getByRole('table', { name });
  await expect(table).toBeVisible();
  const shown = () =>
    table.locator('tbody tr').evaluateAll((all) =>
      all.map((row) =>
        Array.from(row.children, (cell) => cell.textContent)
          .join(' ')
          .trim(),
      ),
    );
  await expect.poll(shown).toEqual(rows);
}

export async function downloadFrom(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

/** Fills the database as version 1 left it, from a page of the origin that is not the app. */
export async function writeVersion1(page: Page, records: object) {
  await page.goto('/icon.svg');
  await page.evaluate(async (all) => {
    const opening = indexedDB.open('arcade-night', 1);
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('records'));
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('records', 'readwrite', {
      durability: 'strict',
    });
    for (const [key, record] of Object.entries(all)) {
      transaction.objectStore('records').put(record, key);
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
  }, records);
}
