import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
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
  await expect(field(page, 'Points')).toHaveValue('');
}

/** Each row is written "rank name score". */
export async function expectRanking(page: Page, rows: string[]) {
  const table = page.getByRole('table', { name: 'Ranking' });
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
