import { expect } from '@playwright/test';
import { test } from './test.ts';

test('the wall shows what was entered', async ({ tab }) => {
  await tab.open('#/scores/monday');
  await tab.field('Player').type('Rook\n50\nNova\n70\n');
  await tab.role('table', 'Ranking').expectRows(['1 Nova 70', '2 Rook 50']);
  await tab.open('#/scores/display/monday');
  await tab.role('listitem').expectTexts(['1Nova70', '2Rook50']);
});

test('only a TV is told that it is too old for the other screens', async ({ tab, engine }) => {
  await tab.open('#/pizza');
  await tab.testId('dough-grams').waitFor();
  expect(await tab.text(/too old for this screen/).texts()).toHaveLength(engine === 'tv' ? 1 : 0);
  expect(await tab.evaluate('/Chrome.87\\./.test(navigator.userAgent)')).toBe(engine === 'tv');
});
