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

for (const format of ['A4', 'Letter']) {
  test(`on ${format} each board of a worksheet has a page, and so has each key`, async ({
    page,
  }) => {
    const words = 'apple pear plum cherry melon lemon grape peach mango olive'.split(' ');
    const clue = 'a fruit that is described at some length, '.repeat(4);
    await writeList(page, [...words, 'tükör', 'কলম'].map((word) => `${word}\t${clue}`).join('\n'));
    await field(page, 'Clues from column 2').check();
    const printed = await page.evaluateHandle(() => ({
      done: new Promise((resolve) => (window.print = () => resolve(true))),
    }));
    await button(page, 'Print worksheet').click();
    await printed.evaluate(({ done }) => done);

    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('heading', { name: 'Answer key' })).toHaveCount(2);
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(4);
  });
}
