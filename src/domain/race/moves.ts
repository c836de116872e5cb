import * as v from 'valibot';
import { afterPlayed, endOf, judge } from '../game/game.ts';
import { CELLS, neighbours, type Path } from '../game/grid.ts';
import type { Grid } from '../game/hider.ts';
import { NEW_LIFE, type Life, type Move } from '../game/life.ts';
import { isTimed } from '../game/setup.ts';
import { countSchema } from '../saved.ts';
import type { Race } from './race.ts';

/** A move that reaches the server later than this does not count, unless it is a lesson's. */
export const LATE_MOVE_LIMIT_MS = 15_000;

/** Two processes' clocks may differ by this much. */
const CLOCK_TOLERANCE_MS = 1000;

/** A lesson has no life to lose, so this limit is all that bounds a pupil's misses. */
const MOST_MOVES = 5000;

const pathSchema = v.pipe(
  v.array(v.pipe(countSchema, v.maxValue(CELLS.length - 1))),
  v.minLength(1),
  v.maxLength(CELLS.length),
);

/** What a phone says that it did. The server decides whether a path was a find. */
export const claimSchema = v.variant('kind', [
  v.object({ kind: v.literal('path'), at: countSchema, path: pathSchema }),
  /** `end`: this phone's game is over, so nobody need wait for late moves from it. */
  v.object({ kind: v.picklist(['hint', 'end']), at: countSchema }),
]);

export type Claim = v.InferOutput<typeof claimSchema>;

export const storedMoveSchema = v.object({
  name: v.string(),
  kind: v.picklist(['find', 'miss', 'hint', 'end']),
  at: countSchema,
  path: v.optional(pathSchema),
});

export type StoredMove = v.InferOutput<typeof storedMoveSchema>;

/** One racer's game, as far as its moves have come. */
export interface Progress {
  readonly moves: readonly Move[];
  readonly life: Life;
  readonly closedAt: number | null;
}

export const NO_PROGRESS: Progress = { moves: [], life: NEW_LIFE, closedAt: null };

/** The grids that everyone plays. */
export interface RaceGrids {
  /** How many words the list has. */
  readonly length: number;
  readonly grid: (index: number) => Grid;
}

export function afterMove(race: Race, progress: Progress, { kind, at }: StoredMove): Progress {
  if (kind === 'end') return { ...progress, closedAt: at };
  const move = { kind, at };
  return {
    ...progress,
    moves: [...progress.moves, move],
    life: afterPlayed(race, progress.life, move),
  };
}

/** When a racer's game ends if no further move comes, in milliseconds from the start. */
export function gameEndOf(
  race: Race,
  grids: RaceGrids,
  { moves, life, closedAt }: Progress,
): number {
  const cutShort = race.endedAt === null ? Infinity : race.endedAt - (race.startsAt ?? 0);
  return Math.min(endOf(race, grids.length, life, moves), cutShort, closedAt ?? Infinity);
}

/** What a claim comes to under the game's own rules, or undefined if it does not count. */
export function judgeClaim(
  race: Race,
  grids: RaceGrids,
  progress: Progress,
  claim: Claim,
  now: number,
): Omit<StoredMove, 'name'> | undefined {
  const { moves, life, closedAt } = progress;
  if (race.startsAt === null || race.isRecorded || closedAt !== null) return undefined;
  const delay = now - race.startsAt - claim.at;
  if (delay < -CLOCK_TOLERANCE_MS || claim.at < (moves.at(-1)?.at ?? 0)) return undefined;
  if (claim.kind === 'end') return { kind: 'end', at: claim.at };

  const isInTime =
    (delay <= LATE_MOVE_LIMIT_MS || !isTimed(race)) && claim.at < gameEndOf(race, grids, progress);
  if (!isInTime || moves.length >= MOST_MOVES) return undefined;
  if (claim.kind !== 'path') return isTimed(race) ? undefined : { kind: 'hint', at: claim.at };
  return isChain(claim.path)
    ? { ...claim, kind: judge(grids.grid(life.words), claim.path) }
    : undefined;
}

function isChain(path: Path): boolean {
  const isLinked = path.every(
    (cell, index) => index === 0 || neighbours(cell).includes(path[index - 1] ?? cell),
  );
  return isLinked && new Set(path).size === path.length;
}
