import { foldAccents, tidyText } from '../text.ts';
import type { ScoreBoard } from './scoreBoard.ts';
import { nameKey } from './names.ts';
import type { Rule } from './rules.ts';

export interface Standing {
  readonly rank: number;
  readonly name: string;
  /** Points, or milliseconds. */
  readonly value: number;
}

export interface Selection {
  readonly offset?: number;
  readonly limit?: number;
  /** Only names that hold this, whatever their letter case and accents. Ranks stay true. */
  readonly search?: string;
}

export interface Ranking {
  readonly rows: readonly Standing[];
  /** How many players match the search, on all pages. */
  readonly matches: number;
}

/** Best first. Ties share a rank (1, 2, 2, 4) and keep the board's order: first come, first. */
export function rank(board: ScoreBoard, rule: Rule, selection: Selection = {}): Ranking {
  const { offset = 0, limit = Infinity, search = '' } = selection;
  const sign = rule === 'fastest' ? 1 : -1;
  // Bare numbers sort many times faster than players, and tell who can be on the page at all.
  const order = new Float64Array(board.values()).map((value) => sign * value).toSorted();
  const wanted = searchKey(tidyText(search));
  const cutOff = order[offset + limit - 1] ?? Infinity;

  const candidates: [name: string, value: number][] = [];
  board.forEach((value, name) => {
    const isCandidate = wanted ? searchKey(name).includes(wanted) : sign * value <= cutOff;
    if (isCandidate) candidates.push([name, value]);
  });
  const rows = candidates
    .toSorted(([, a], [, b]) => sign * (a - b))
    .slice(offset, offset + limit)
    .map(([name, value]) => ({ rank: countBelow(order, sign * value) + 1, name, value }));
  return { rows, matches: wanted ? candidates.length : board.size };
}

export function isOnPodium(place: number): boolean {
  return place <= 3;
}

function searchKey(name: string): string {
  return foldAccents(nameKey(name));
}

function countBelow(sorted: Float64Array, number: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}
