// A worksheet's grid, and its strays. A stray is a word that chance has spelt: a rude one, or one of
// the list's own in a second place.
import type { Cell, Path } from '../grid.ts';
import type { Word } from '../letters.ts';

export interface PaperGrid {
  /** How many cells wide and high it is. */
  readonly size: number;
  /** While the grid is being filled, a free cell holds an empty text. */
  readonly letters: readonly string[];
  /** Each word's cells, in the order of the words. */
  readonly paths: readonly Path[];
}

/** The words to look for, letter by letter. */
export interface Watchlist {
  readonly next: Map<string, Watchlist>;
  isWord: boolean;
}

export type Step = readonly [x: number, y: number];

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const EIGHT_WAYS = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

/** Words of one repeated letter can be traced in millions of ways. A few strays are enough to act on. */
const MAX_STEPS = 20_000;

export function makeWatchlist(words: readonly Word[]): Watchlist {
  const root: Watchlist = { next: new Map(), isWord: false };
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      const next = node.next.get(letter) ?? { next: new Map(), isWord: false };
      node.next.set(letter, next);
      node = next;
    }
    node.isWord = true;
  }
  return root;
}

/** The strays in all eight directions or, where words `bend`, on every path. Part of a planted word is no stray. */
export function findStrays(grid: PaperGrid, watchlist: Watchlist, bend: boolean): Path[] {
  const { size, letters, paths } = grid;
  const strays: Path[] = [];
  const trail: Cell[] = [];
  let steps = 0;

  function follow(cell: Cell, before: Watchlist, ways: readonly Step[]): void {
    const node = before.next.get(letters[cell] ?? '');
    if (!node || trail.includes(cell) || steps > MAX_STEPS) return;
    steps += 1;
    trail.push(cell);
    const isStray =
      node.isWord && !paths.some((path) => trail.every((each) => path.includes(each)));
    if (isStray || steps > MAX_STEPS) strays.push([...trail]);
    for (const way of ways) {
      const next = stepFrom(cell, way, size);
      if (next !== undefined) follow(next, node, bend ? ways : [way]);
    }
    trail.pop();
  }

  for (const cell of letters.keys()) follow(cell, watchlist, bend ? SIDES : EIGHT_WAYS);
  return strays;
}

export function neighboursOf(cell: Cell, size: number): Path {
  return SIDES.flatMap((way) => stepFrom(cell, way, size) ?? []);
}

function stepFrom(cell: Cell, way: Step, size: number): Cell | undefined {
  const x = (cell % size) + way[0];
  const y = Math.floor(cell / size) + way[1];
  return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : undefined;
}
