import { addTo } from '../lists.ts';
import { neighbours, step, type Cell, type Direction, type Path } from './grid.ts';
import type { Word } from './letters.ts';

/** A grid that is being filled. */
export type PartialGrid = readonly (string | undefined)[];

/** For each letter, the places where it stands in blocked words. */
export type Blocklist = ReadonlyMap<string, readonly { word: Word; index: number }[]>;

/** Shorter words are blocked only across and down: bent, they are everywhere and nobody sees them. */
const MIN_BENT_WORD_LENGTH = 4;

type NextCells = (cell: Cell) => Path;

/** The cells in which a word may go on from a cell, towards its start and towards its end. */
interface Way {
  readonly back: NextCells;
  readonly forward: NextCells;
}

const ANY_PATH: Way = { back: neighbours, forward: neighbours };
const ACROSS: Way = { back: towards('left'), forward: towards('right') };
const DOWN: Way = { back: towards('up'), forward: towards('down') };

export function makeBlocklist(words: readonly Word[]): Blocklist {
  const places = new Map<string, { word: Word; index: number }[]>();
  for (const word of words) {
    word.forEach((letter, index) => addTo(places, letter, { word, index }));
  }
  return places;
}

/** Whether a blocked word would run through `cell` if it held `letter`, on a path that is not excused. */
export function spellsBlocked(
  grid: PartialGrid,
  cell: Cell,
  letter: string,
  blocklist: Blocklist,
  isExcused?: (path: Path) => boolean,
): boolean {
  /** Whether a chain that spells `word` from its letter `start` on can grow into the whole word. */
  function grows(word: Word, way: Way, chain: Path, start: number): boolean {
    const [head = 0] = chain;
    const end = start + chain.length;
    const holds = (next: Cell, index: number): boolean =>
      grid[next] === word[index] && !chain.includes(next);

    if (end < word.length) {
      return way
        .forward(chain.at(-1) ?? head)
        .some((next) => holds(next, end) && grows(word, way, [...chain, next], start));
    }
    if (start === 0) return !isExcused?.(chain);
    return way
      .back(head)
      .some((next) => holds(next, start - 1) && grows(word, way, [next, ...chain], start - 1));
  }

  return (blocklist.get(letter) ?? []).some(({ word, index }) =>
    word.length >= MIN_BENT_WORD_LENGTH
      ? grows(word, ANY_PATH, [cell], index)
      : grows(word, ACROSS, [cell], index) || grows(word, DOWN, [cell], index),
  );
}

function towards(direction: Direction): NextCells {
  return (cell) => {
    const next = step(cell, direction);
    return next === undefined ? [] : [next];
  };
}
