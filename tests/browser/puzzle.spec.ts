import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { list as bengali } from '../../src/words/bn.ts';
import { sets } from '../../src/words/riddles/bn.ts';
import { cells, readPuzzle, readRiddle, wordsOf } from '../support/player.js';
import { button, field } from './hall.ts';

const PHONE = { width: 360, height: 640 };

async function writeList(page: Page, text: string) {
  await page.goto('/');
  await button(page, 'Own words').click();
  await field(page, 'Paste or type the words').fill(text);
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  for (const viewport of [PHONE, { width: 640, height: 360 }]) {
    test(`at ${viewport.width} wide, a riddle’s grid is in view whole, and is solved by taps`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await page.goto('/#/puzzle/bn/2027-01-01');
      const paths = await readRiddle(page, sets);
      await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
      for (const cell of paths.flat()) await cells(page).nth(cell).tap();
      await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    });
  }

  test('a Bengali puzzle with a theme is in view whole, and is solved by taps', async ({
    page,
  }) => {
    await page.goto('/#/puzzle/bn/2026-12-01');
    const paths = await readPuzzle(page, wordsOf(bengali));
    await expect(page.getByRole('list', { name: 'Words to find' })).toBeInViewport({ ratio: 1 });
    for (const cell of paths.flat()) await cells(page).nth(cell).tap();
    await expect(page.getByRole('heading', { name: 'All done' })).toBeVisible();
  });

  test('with text at 200%, wide letters of an own list stay in their cells', async ({ page }) => {
    await writeList(page, 'স্বাস্থ্যসম্মত, লক্ষ্মৌ, ঔজ্জ্বল্য, ঝোঁক, অ্যাঞ্জেলো');
    await button(page, 'Play these words').click();
    await page.locator('html').evaluate((html) => (html.style.fontSize = '200%'));
    await cells(page).first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    const overflowing = await cells(page).evaluateAll((all) =>
      all.flatMap((cell) => (cell.scrollWidth > cell.clientWidth ? cell.textContent : [])),
    );
    expect(overflowing).toEqual([]);
  });
});

test('with text at 200%, a lesson’s long clue is twice the size, and whole', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await writeList(page, `otter - ${'It swims in the river. '.repeat(5)}`);
  await button(page, 'Play these words').click();
  const clue = page.getByTestId('target-word');
  await expect(clue).toHaveCSS('font-size', '16px');
  await page.locator('html').evaluate((html) => (html.style.fontSize = '200%'));
  await expect(clue).toHaveCSS('font-size', '32px');
  const [text, sign] = [await clue.boundingBox(), await clue.locator('..').boundingBox()];
  expect(text?.height).toBeLessThan(sign?.height ?? 0);
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
});

const SPELLINGS = readFileSync('tests/fixtures/words/thirty-spellings.txt', 'utf8');
const withClues = (clue: string) => SPELLINGS.replace(/^[a-z]+$/gm, `$& - ${clue}`);

for (const [what, text, versions, pages] of [
  ['thirty words', SPELLINGS, '1', 2],
  ['thirty words with clues', withClues('A clue of the length that most clues have.'), '1', 2],
  ['thirty of the longest clues', withClues('A clue that goes on and on. '.repeat(5)), '1', 3],
  ['seven versions', SPELLINGS, '7', 9],
] as const) {
  test(`${what} print as ${pages} pages on A4 and Letter, with cells of 7 mm`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await writeList(page, text);
    await field(page, 'Versions').fill(versions);
    await expect(button(page, 'Print worksheet')).toBeInViewport({ ratio: 1 });
    await expect(field(page, 'Link to this list')).toBeInViewport({ ratio: 1 });
    await page.getByRole('table', { name: 'Worksheet grid' }).waitFor();
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(pages);
    }
    await page.emulateMedia({ media: 'print' });
    const cell = await page.getByRole('cell').first().boundingBox();
    expect(((cell?.width ?? 0) / 96) * 25.4).toBeGreaterThan(6.9);
  });
}
