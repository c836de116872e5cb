/** Plays the word search in a Playwright page, from nothing but what is on screen. */

export function cells(page) {
  return page.getByRole('grid').getByRole('gridcell');
}

export async function readBoard(page) {
  await page.getByRole('grid').waitFor();
  return page.evaluate(shownBoard);
}

/** Runs in the page. */
export function shownBoard() {
  return {
    word: document.querySelector('[data-testid="target-word"]').textContent,
    letters: Array.from(document.querySelectorAll('[role="gridcell"]'), (cell) => cell.textContent),
  };
}

/** A path that spells the word, as cell numbers. */
export function solve({ word, letters }, path = []) {
  if (word === '') return path;
  const last = path.at(-1);
  for (const [cell, letter] of letters.entries()) {
    const steps = Math.abs((cell % 10) - (last % 10)) + Math.abs(row(cell) - row(last));
    if ((last !== undefined && steps !== 1) || path.includes(cell) || !word.startsWith(letter)) {
      continue;
    }
    const found = solve({ word: word.slice(letter.length), letters }, [...path, cell]);
    if (found) return found;
  }
  return undefined;
}

export async function centres(page, path) {
  const { x, y, width, height } = await page.getByRole('grid').boundingBox();
  return path.map((cell) => ({
    x: x + (((cell % 10) + 0.5) * width) / 10,
    y: y + ((row(cell) + 0.5) * height) / 10,
  }));
}

/** Presses on the first cell and moves through the rest, without letting go. */
export async function hold(page, path) {
  await holdAt(page, await centres(page, path));
}

export async function holdAt(page, [first, ...rest]) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
}

export async function drag(page, path) {
  await hold(page, path);
  await page.mouse.up();
}

/** Finds the word on screen, by mouse, and returns the board that held it. */
export async function findWord(page) {
  const board = await readBoard(page);
  await drag(page, solve(board));
  return board;
}

/** Ends a timed game the quick way: each Space and Enter is a miss. */
export async function missUntilOver(page) {
  await cells(page).first().focus();
  while (await page.getByRole('grid').isVisible()) {
    await page.keyboard.press('Space');
    await page.keyboard.press('Enter');
  }
}

function row(cell) {
  return Math.floor(cell / 10);
}

/** The paths of the given words that begin on a puzzle's marked cells, found from the screen alone. */
export async function readPuzzle(page, words) {
  await page.getByRole('grid').waitFor();
  return solvePuzzle(await page.evaluate(shownPuzzle), words);
}

/** Runs in the page. */
export function shownPuzzle() {
  const all = [...document.querySelectorAll('[role="gridcell"]')];
  return {
    letters: all.map((cell) => cell.textContent),
    starts: all.flatMap((cell, index) => (cell.hasAttribute('data-start') ? index : [])),
  };
}

/** Another of the words may be among the answers, if it happens to begin on a marked cell. */
export function solvePuzzle({ letters, starts }, words) {
  return starts.flatMap((start) =>
    words
      .filter((word) => word.startsWith(letters[start]))
      .map((word) => solve({ word: word.slice(letters[start].length), letters }, [start]))
      .filter(Boolean),
  );
}

/** Every word of a built-in list, in capitals. */
export function wordsOf({ themes }) {
  return Object.values(themes).join(' ').normalize('NFC').toUpperCase().trim().split(/\s+/);
}

/** The paths of a riddle's eight words and then of its key word, as the page shows them. `sets` are its language's riddles. */
export function solveRiddle(sets, text, { letters }) {
  const [, key, words] = sets
    .flatMap(({ lines }) => lines.split('\n'))
    .find((line) => line.startsWith(`${text} | `))
    .toUpperCase()
    .split(' | ');
  return [...words.split(', '), key].map((word) => solve({ word, letters }));
}

export async function readRiddle(page, sets) {
  const text = await page.getByTestId('riddle').textContent();
  return solveRiddle(sets, text, await page.evaluate(shownPuzzle));
}
