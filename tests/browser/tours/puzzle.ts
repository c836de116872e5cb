import { sets } from '../../../src/words/riddles/en.ts';
import { drag, readRiddle } from '../../support/player.js';
import { field } from '../hall.ts';
import type { Guide } from './guide.ts';

/** It begins on the start screen. */
export async function tourPuzzles({ page, messages, see, seeDialog, press }: Guide) {
  const { game, gameOver, ownWords, puzzle } = messages;

  async function find(paths: number[][]) {
    // The trial waits until the pointer is heeded again after a dialog.
    await page.getByRole('grid').click({ trial: true });
    await page.getByRole('grid').evaluate((grid) => grid.scrollIntoView({ block: 'center' }));
    for (const path of paths) await drag(page, path);
  }

  await press(game.lists.own);
  await field(page, ownWords.field).fill('chien - a pet that barks\nlapin - rabbit');
  await page.getByRole('radio', { name: game.modes.puzzle }).check();
  await see('a list with clues', ownWords.backToList);
  await press(ownWords.play);
  await see('puzzle with clues', puzzle.rules.listed);

  await page.goto('/#/puzzle/en/2027-01-01');
  await page.getByText(puzzle.rules.riddle).waitFor();
  const [first, ...rest] = await readRiddle(page, sets);
  await find([first]);
  await press(game.hint);
  await see('puzzle', game.outOf(9));
  await press(puzzle.earlier);
  await seeDialog('earlier puzzles', puzzle.earlierNote);
  await find(rest);
  await see('puzzle solved', gameOver.shareResult);
}
