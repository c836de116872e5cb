import { test } from './test.ts';

test('a sheet with a column for each player is turned, and fills a board for each machine', async ({
  tab,
}) => {
  await tab.open('#/scores');
  await tab.button('Manage').click();
  const sheet = ',Nova,Rook\r\nComet,900,1200\r\nSprint,58.214,1:02.113\r\nTaxi,,300\r\n';
  await tab.field('Import file').upload('machines.csv', sheet);
  await tab.button('Swap rows and columns').click();
  await tab.button('A board for each').click();
  await tab.text('5 scores of 2 players on 3 boards.').waitFor();
  await tab.button('Import 5 scores').click();

  await tab.role('link', 'Comet').click();
  await tab.role('table', 'Ranking').expectRows(['1 Rook 1,200', '2 Nova 900']);
  await tab.role('link', 'Sprint').click();
  await tab.role('table', 'Ranking').expectRows(['1 Nova 0:58.214', '2 Rook 1:02.113']);
});
