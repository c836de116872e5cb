// Hides several words on one grid, so that each can be traced only through its own cells.
import { spellsBlocked, type PartialGrid } from '../blocklist.ts';
import type { Deck, ListedWord } from '../deck.ts';
import { CELLS, columnOf, neighbours, rowOf, SIDE, type Cell, type Path } from '../grid.ts';
import { drawLetter, plant, walk, type Planted } from '../hider.ts';
import { runsLeftwards, type Word } from '../letters.ts';
import { pick, shuffle, type Random } from '../random.ts';

export type HiddenWord = ListedWord & Planted;

export interface PuzzleGrid {
  readonly letters: readonly string[];
  readonly words: readonly HiddenWord[];
}

export interface LayoutRules {
  readonly deck: Deck;
  /** Words run across or down. Only one that is longer than a row bends. */
  readonly isStraight: boolean;
  /** An own word is never censored, even if a rude word is part of it, as in "grape". */
  readonly isOwnList: boolean;
  readonly random: Random;
  /** The search steps that are left. They bound the time that a list of look-alike words takes. */
  readonly effort: { left: number };
}

export const MAX_FILLED_CELLS = 60;

const MAX_PLANTINGS = 40;
const MAX_WORDS_PASSED_OVER = 8;

/** A search that takes longer is given up, and its grid is taken to be a bad one. */
const MAX_STEPS_PER_SEARCH = 3000;

/**
 * Plants up to `count` of the words, in their order, and passes over those that do not fit.
 * The answer is undefined if not even one could be hidden.
 */
export function layOut(
  words: readonly ListedWord[],
  count: number,
  rules: LayoutRules,
): PuzzleGrid | undefined {
  const planted: HiddenWord[] = [];
  let passedOver = 0;
  for (const listed of words) {
    const { word } = listed;
    if (planted.length === count || passedOver === MAX_WORDS_PASSED_OVER) break;
    const filled = planted.reduce((cells, { path }) => cells + path.length, word.length);
    const clashes = planted.some((other) => holds(other.word, word) || holds(word, other.word));
    if (filled > MAX_FILLED_CELLS || clashes) continue;
    const path = findPlace(word, planted, rules);
    if (path) planted.push({ ...listed, path });
    else passedOver += 1;
  }
  const letters = planted.length > 0 ? fill(planted, rules) : undefined;
  return letters && { letters, words: planted };
}

/** Whether `part` runs through `whole`, forwards or backwards. */
function holds<Item>(whole: readonly Item[], part: readonly Item[]): boolean {
  return [part, part.toReversed()].some((run) =>
    whole.some((_, start) => run.every((item, index) => item === whole[start + index])),
  );
}

function findPlace(word: Word, others: readonly Planted[], rules: LayoutRules): Path | undefined {
  const { isStraight, isOwnList, deck, random, effort } = rules;
  const taken = new Set(others.flatMap(({ path }) => path));
  const free = CELLS.filter((cell) => !taken.has(cell));
  const bends = !isStraight || word.length > SIDE;
  for (let tries = 0; tries < MAX_PLANTINGS && effort.left > 0; tries += 1) {
    const path = bends ? walk(word.length, random, free) : straightLine(word, random, taken);
    if (!path) return undefined;
    const planted = [...others, { word, path }];
    const grid = plant(planted);
    // The first tries look for a bend that breaks up a rude part of the word.
    const isLenient = isOwnList && tries >= MAX_PLANTINGS / 2;
    const isExcused = (rude: Path): boolean => isLenient && holds(path, rude);
    const isRude = path.some((cell) =>
      spellsBlocked(grid, cell, grid[cell] ?? '', deck.filler.blocklist, isExcused),
    );
    if (!isRude && !planted.some((each) => hasSecondPath(grid, each, effort))) return path;
  }
  return undefined;
}

function straightLine(word: Word, random: Random, taken: ReadonlySet<Cell>): Path | undefined {
  const { length } = word;
  const line = (start: Cell, stride: number): Path =>
    Array.from({ length }, (_, index) => start + index * stride);
  const across = (start: Cell): Path =>
    runsLeftwards(word) ? line(start, 1).toReversed() : line(start, 1);
  const lines = [
    ...CELLS.filter((cell) => columnOf(cell) + length <= SIDE).map(across),
    ...CELLS.filter((cell) => rowOf(cell) + length <= SIDE).map((cell) => line(cell, SIDE)),
  ];
  return pick(
    lines.filter((path) => !path.some((cell) => taken.has(cell))),
    random,
  );
}

function fill(planted: readonly Planted[], rules: LayoutRules): string[] | undefined {
  const { deck, random, effort } = rules;
  const grid = plant(planted);
  const free = CELLS.filter((cell) => grid[cell] === undefined);
  for (const cell of shuffle(free, random)) {
    const refused = new Set<string>();
    const isClean = (letter: string): boolean => {
      if (refused.has(letter)) return false;
      grid[cell] = letter;
      const isBad =
        spellsBlocked(grid, cell, letter, deck.filler.blocklist) ||
        planted.some((each) => each.word.includes(letter) && hasSecondPath(grid, each, effort));
      if (isBad) refused.add(letter);
      return !isBad;
    };
    grid[cell] =
      drawLetter(deck.filler.letters, isClean, random) ?? deck.spareLetters.find(isClean);
    if (grid[cell] === undefined || effort.left <= 0) return undefined;
  }
  return grid.map((letter) => letter ?? '');
}

/** Whether a word can also be traced on a path that leaves its own cells. */
function hasSecondPath(
  grid: PartialGrid,
  { word, path }: Planted,
  effort: LayoutRules['effort'],
): boolean {
  const givesUpAt = effort.left - MAX_STEPS_PER_SEARCH;
  function grows(chain: Path, cell: Cell): boolean {
    if (grid[cell] !== word[chain.length] || chain.includes(cell)) return false;
    effort.left -= 1;
    if (effort.left < givesUpAt) return true;
    const longer = [...chain, cell];
    if (longer.length === word.length) return longer.some((each) => !path.includes(each));
    return neighbours(cell).some((next) => grows(longer, next));
  }
  return CELLS.some((cell) => grows([], cell));
}
