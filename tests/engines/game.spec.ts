import { sets } from '../../src/words/riddles/en.ts';
import { shownPuzzle, solveRiddle } from '../support/player.js';
import { test } from './test.ts';

/** Runs in the page. */
function cellCentres() {
  return Array.from(document.querySelectorAll('[role="gridcell"]'), (cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

test('today’s puzzle is solved across a reload, beside a paused game', async ({ tab }) => {
  async function findOnPuzzle(paths: number[][]) {
    await tab.role('list', 'Words to find').waitFor();
    const points = await tab.evaluate<ReturnType<typeof cellCentres>>(`(${String(cellCentres)})()`);
    for (const path of paths) await tab.drag(path.flatMap((cell) => points[cell] ?? []));
  }

  await tab.open('#/play');
  await tab.button('Start').click();
  await tab.findWord();
  await tab.button('Pause').click();
  await tab.button('Today’s puzzle').click();
  await tab.button('Hint').click();
  const [riddle] = await tab.testId('riddle').texts();
  const paths = solveRiddle(sets, riddle, await tab.evaluate(`(${String(shownPuzzle)})()`));
  const [first, ...rest] = paths;
  await findOnPuzzle([first]);

  await tab.reload();
  await findOnPuzzle(rest);
  await tab.role('heading', 'All done').waitFor();
  await tab.text(/^Streak: 1 day/).waitFor();

  await tab.role('link', 'Your paused game').click();
  await tab.button('Resume').click();
  await tab.testId('words-found').expectTexts(['1']);
});
