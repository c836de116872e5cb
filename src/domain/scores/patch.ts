import { addToAll, type ScoreBoard } from './board.ts';

/** The way back from a board to the one before it. Its size follows the change, not the board. */
export type Patch =
  | { readonly kind: 'shift'; readonly points: number }
  | { readonly kind: 'swap'; readonly drop: readonly string[]; readonly restore: readonly Seat[] };

/** An entry with its place in the board's order, which decides ties. */
type Seat = readonly [index: number, name: string, score: number];

/** Holds for any change that leaves the untouched players in their order, as all of ours do. */
export function patchBack(before: ScoreBoard, after: ScoreBoard): Patch {
  const restore: Seat[] = [];
  const drop: string[] = [];
  let index = 0;
  before.forEach((score, name) => {
    if (after.get(name) !== score) restore.push([index, name, score]);
    index += 1;
  });
  after.forEach((_, name) => {
    if (!before.has(name)) drop.push(name);
  });
  return { kind: 'swap', drop, restore };
}

export function applyPatch(board: ScoreBoard, patch: Patch): ScoreBoard {
  if (patch.kind === 'shift') return addToAll(board, patch.points);

  const touched = new Set([...patch.drop, ...patch.restore.map(([, name]) => name)]);
  const untouched = [...board].filter(([name]) => !touched.has(name));
  const restored = new Map<string, number>();
  let taken = 0;
  const takeUpTo = (end: number): void => {
    for (const [name, score] of untouched.slice(taken, end)) restored.set(name, score);
    taken = end;
  };

  patch.restore.forEach(([index, name, score], seated) => {
    takeUpTo(index - seated);
    restored.set(name, score);
  });
  takeUpTo(untouched.length);
  return restored;
}

export function sizeOf(patch: Patch): number {
  return patch.kind === 'shift' ? 0 : patch.drop.length + patch.restore.length;
}
