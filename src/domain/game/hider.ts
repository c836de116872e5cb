import { spellsBlocked, type Blocklist } from './blocklist.ts';
import { CELLS, neighbours, type Cell, type Path } from './grid.ts';
import type { Word } from './letters.ts';
import { pick, shuffle, type Random } from './random.ts';

/** A word with the cells that it lies in. */
export interface Planted {
  readonly word: Word;
  readonly path: Path;
}

/** A grid with one word in it. Other paths than the planted one may spell that word too. */
export interface Grid extends Planted {
  readonly letters: readonly string[];
}

export interface Filler {
  /** Every letter of the words in play, with repeats, so that the word does not stand out. */
  readonly letters: readonly string[];
  readonly blocklist: Blocklist;
}

/** A random walk of 20 cells avoids a dead end about three times in four. */
const MAX_WALKS = 1000;
const MAX_PLANTINGS = 20;
const MAX_DRAWS = 30;

/** The word's first letter is put in this many more cells, or a rare one would give it away. */
const DECOY_INITIALS = 2;

/** No blocked word has this letter. It is used only where a tiny own list has no clean one. */
const SAFE_LETTER = 'Q';

export function hideWord(word: Word, filler: Filler, random: Random): Grid {
  const path = cleanWalk(word, filler.blocklist, random);
  const grid = plant([{ word, path }]);
  const [initial = SAFE_LETTER] = word;
  const free = shuffle(
    CELLS.filter((cell) => !path.includes(cell)),
    random,
  );

  let decoys = 0;
  for (const cell of free) {
    const isClean = (letter: string): boolean =>
      !spellsBlocked(grid, cell, letter, filler.blocklist);
    const isDecoy = decoys < DECOY_INITIALS && isClean(initial);
    if (isDecoy) decoys += 1;
    grid[cell] = isDecoy ? initial : drawLetter(filler.letters, isClean, random);
  }
  return { word, path, letters: grid.map((letter) => letter ?? SAFE_LETTER) };
}

/** A path on which the word's bends spell nothing rude. If every try does, the last one is used. */
function cleanWalk(word: Word, blocklist: Blocklist, random: Random): Path {
  for (let tries = 1; ; tries += 1) {
    const path = walk(word.length, random, CELLS);
    if (!path) throw new RangeError(`A word of ${word.length} cells does not fit the grid`);
    const grid = plant([{ word, path }]);
    const isRude = path.some((cell) => spellsBlocked(grid, cell, grid[cell] ?? '', blocklist));
    if (!isRude || tries === MAX_PLANTINGS) return path;
  }
}

/** A random path that keeps to the `free` cells. It starts over at a dead end. */
export function walk(
  length: number,
  random: Random,
  free: Path,
  around: (cell: Cell) => Path = neighbours,
): Path | undefined {
  for (let tries = 0; tries < MAX_WALKS; tries += 1) {
    const path: number[] = [];
    let cell = pick(free, random);
    while (cell !== undefined) {
      if (path.push(cell) === length) return path;
      const open = around(cell).filter((next) => !path.includes(next) && free.includes(next));
      cell = pick(open, random);
    }
  }
  return undefined;
}

/** A grid that is empty but for these words. */
export function plant(words: readonly Planted[]): (string | undefined)[] {
  const grid: (string | undefined)[] = CELLS.map(() => undefined);
  for (const { word, path } of words) path.forEach((cell, index) => (grid[cell] = word[index]));
  return grid;
}

/** A random letter that `isClean` accepts, or undefined if it accepts none. */
export function drawLetter(
  letters: readonly string[],
  isClean: (letter: string) => boolean,
  random: Random,
): string | undefined {
  for (let draws = 0; draws < MAX_DRAWS; draws += 1) {
    const letter = pick(letters, random);
    if (letter !== undefined && isClean(letter)) return letter;
  }
  return letters.find(isClean);
}
