// Hides a list's words on paper, where the grid is as large as they need.
import type { Path } from '../grid.ts';
import { walk } from '../hider.ts';
import { runsLeftwards, type Word } from '../letters.ts';
import type { Level } from '../ownLists.ts';
import { pick, shuffle, type Random } from '../random.ts';
import { findStrays, neighboursOf, type PaperGrid, type Step, type Watchlist } from './grid.ts';

interface GridRules {
  readonly level: Level;
  readonly watchlist: Watchlist;
  /** For a list with so few different letters that no filler can be made of them. */
  readonly spareLetters: readonly string[];
  readonly random: Random;
}

const ACROSS: readonly Step[] = [
  [1, 0],
  [0, 1],
];
const FORWARDS: readonly Step[] = [...ACROSS, [1, 1], [1, -1]];

/** The directions of a script that is read from left to right. */
const STEPS: Readonly<Record<Exclude<Level, 'corners'>, readonly Step[]>> = {
  across: ACROSS,
  diagonals: FORWARDS,
  backwards: FORWARDS.flatMap(([x, y]): Step[] => [
    [x, y],
    [-x, -y],
  ]),
};

const MIN_SIZE = 10;
const MAX_SIZE = 20;
const TRIES_PER_SIZE = 12;
const PLACES_PER_WORD = 30;
const MAX_REFILLS = 60;

/** The smallest grid that holds the words, or undefined if even the largest does not. */
export function hideWords(words: readonly Word[], rules: GridRules): PaperGrid | undefined {
  const longest = rules.level === 'corners' ? 0 : Math.max(...words.map(({ length }) => length));
  const cellsNeeded = words.flat().length;
  const smallest = Math.max(MIN_SIZE, longest, Math.ceil(Math.sqrt(cellsNeeded)));
  for (let size = smallest; size <= MAX_SIZE; size += 1) {
    for (let tries = 0; tries < TRIES_PER_SIZE; tries += 1) {
      const planted = plantAll(words, size, rules);
      const grid = planted && fill(planted, words.flat(), rules);
      if (grid) return grid;
    }
  }
  return undefined;
}

/** The longest word goes in first, since it is the hardest to find room for. */
function plantAll(words: readonly Word[], size: number, rules: GridRules): PaperGrid | undefined {
  let grid: PaperGrid = { size, letters: Array(size * size).fill(''), paths: words.map(() => []) };
  const order = shuffle([...words.entries()], rules.random).toSorted(
    ([, a], [, b]) => b.length - a.length,
  );
  for (const [place, word] of order) {
    const planted = plant(grid, word, place, rules);
    if (!planted) return undefined;
    grid = planted;
  }
  return grid;
}

function plant(
  grid: PaperGrid,
  word: Word,
  place: number,
  rules: GridRules,
): PaperGrid | undefined {
  const { level, watchlist, random } = rules;
  const paths =
    level === 'corners' ? walks(grid, word, random) : lines(grid, word, STEPS[level], random);
  for (const path of paths) {
    const letters = [...grid.letters];
    path.forEach((cell, index) => (letters[cell] = word[index] ?? ''));
    const planted = { ...grid, letters, paths: grid.paths.with(place, path) };
    if (findStrays(planted, watchlist, level === 'corners').length === 0) return planted;
  }
  return undefined;
}

/** The best straight places for a word: those where it crosses most letters. */
function lines(grid: PaperGrid, word: Word, steps: readonly Step[], random: Random): Path[] {
  const { size, letters, paths } = grid;
  const last = word.length - 1;
  const isInside = (at: number): boolean => at >= 0 && at < size;
  const found: { start: number; stride: number; merit: number }[] = [];

  for (const [forwards, down] of steps) {
    const right = runsLeftwards(word) ? -forwards : forwards;
    const stride = down * size + right;
    // A word may cross another, but not run along it.
    const parallel = new Set(
      paths.filter(([a = 0, b = 0]) => Math.abs(b - a) === Math.abs(stride)).flat(),
    );
    for (let start = 0; start < letters.length; start += 1) {
      const [x, y] = [start % size, Math.floor(start / size)];
      if (!isInside(x + right * last) || !isInside(y + down * last)) continue;
      let crossings = 0;
      const fits = word.every((letter, index) => {
        const cell = start + index * stride;
        if (letters[cell] === '') return true;
        crossings += 1;
        return letters[cell] === letter && !parallel.has(cell);
      });
      if (fits) found.push({ start, stride, merit: crossings + random(1000) / 1000 });
    }
  }
  return found
    .toSorted((a, b) => b.merit - a.merit)
    .slice(0, PLACES_PER_WORD)
    .map(({ start, stride }) => word.map((_, index) => start + index * stride));
}

/** Places for a word that turns corners, by the game's own walk. Such words do not cross. */
function* walks({ size, letters }: PaperGrid, word: Word, random: Random): Generator<Path> {
  const free = [...letters.keys()].filter((cell) => letters[cell] === '');
  for (let tries = 0; tries < PLACES_PER_WORD; tries += 1) {
    const path = walk(word.length, random, free, (cell) => neighboursOf(cell, size));
    if (!path) return;
    yield path;
  }
}

/** Fills the free cells, and draws a letter again wherever it spells something that it should not. */
function fill(grid: PaperGrid, filler: readonly string[], rules: GridRules): PaperGrid | undefined {
  const { level, watchlist, spareLetters, random } = rules;
  const isFree = (cell: number): boolean => grid.letters[cell] === '';
  const filled = { ...grid, letters: [...grid.letters] };
  let cells = [...grid.letters.keys()].filter(isFree);
  for (let refills = 0; refills < MAX_REFILLS; refills += 1) {
    const source = refills < MAX_REFILLS / 2 ? filler : spareLetters;
    for (const cell of cells) filled.letters[cell] = pick(source, random) ?? '';
    const strays = findStrays(filled, watchlist, level === 'corners');
    if (strays.length === 0) return filled;
    cells = strays.flatMap((path) => pick(path.filter(isFree), random) ?? []);
  }
  return undefined;
}
