import { test } from './test.ts';

// Only by the names that outside checks also rely on.

test('a game is played by mouse, paused across a reload, and lost by keyboard', async ({ tab }) => {
  await tab.open('#/play');
  await tab.button('Start').click();
  for (const found of ['1', '2']) {
    await tab.findWord();
    await tab.testId('words-found').expectTexts([found]);
  }
  await tab.button('Pause').click();
  await tab.reload();
  await tab.button('Resume').click();
  await tab.testId('words-found').expectTexts(['2']);

  // Each Space and Enter is a miss.
  await tab.role('grid', 'Letter board').waitFor();
  while ((await tab.role('grid').texts()).length > 0) await tab.type(' \n');
  await tab.role('heading', 'Game over').waitFor();
});

test('scores are entered, kept and undone', async ({ tab }) => {
  const ranking = tab.role('table', 'Ranking');
  await tab.open('#/scores/monday');
  await tab.field('Player').type('Rook\n50\nNova\n70\nrook\n30\n');
  await ranking.expectRows(['1 Rook 80', '2 Nova 70']);

  await tab.reload();
  await tab.button('Undo').click();
  await ranking.expectRows(['1 Nova 70', '2 Rook 50']);
});

test('a player’s page corrects a score, takes one back, and renames the player', async ({
  tab,
}) => {
  const places = tab.role('table', 'Places');
  await tab.open('#/scores/monday');
  await tab.field('Player').type('Rook\n900\nNova\n70\nRook\n30\n');
  await tab.role('table', 'Ranking').expectRows(['1 Rook 930', '2 Nova 70']);
  await tab.role('link', 'Rook').click();
  await places.expectRows(['Monday 1 930']);

  // A dialog opens with its text selected, so typing replaces it.
  await tab.button('Correct 900').click();
  await tab.field('Score').waitFor();
  await tab.type('9\n');
  await places.expectRows(['Monday 2 39']);
  await tab.button('Take back 30').click();
  await places.expectRows(['Monday 2 9']);
  await tab.button('Rename').click();
  await tab.field('Name').waitFor();
  await tab.type('Crow\n');
  await tab.role('heading', 'Crow').waitFor();

  await tab.reload();
  await tab.button('Put back 30').click();
  await places.expectRows(['Monday 2 39']);
});

test('a file of scores is imported', async ({ tab }) => {
  await tab.open('#/scores/monday');
  await tab.button('Manage').click();
  await tab.field('Import file').upload('scores.csv', 'Név;Pont\r\nZoë;1 250\r\nরাহুল;৯০\r\n');
  await tab.button('Import 2 players').click();
  await tab.role('table', 'Ranking').expectRows(['1 Zoë 1,250', '2 রাহুল 90']);
});

test('a party is planned, and is still there after a reload', async ({ tab }) => {
  await tab.open('#/pizza');
  await tab.field(/^Pizzas/).type('5');
  await tab.field(/^People per pizza/).type('8');
  await tab.field(/^Friends/).type('3');
  await tab.field(/^Can size/).type('200');
  await tab.reload();
  await tab.testId('dough-grams').expectTexts(['1800']);
  await tab.testId('sauce-cans').expectTexts(['4']);
  await tab.testId('leftover-slices').expectTexts(['1']);
});
