import * as v from 'valibot';
import { afterPlayed, endOf, judge } from '../game/game.ts';
import { CELLS, neighbours, type Path } from '../game/grid.ts';
import type { Grid } from '../game/hider.ts';
import { NEW_LIFE, type Life, type Move } from '../game/life.ts';
import { isTimed } from '../game/modes.ts';
import { countSchema } from '../saved.ts';
import { CLOCK_TOLERANCE_MS, elapsedAt, isClockSetBack } from './race.ts';
import type { Race } from './savedRace.ts';

/** A lesson has no life to lose, so only this limit stops a script's misses from filling the memory. */
export const MAX_MOVES = 5000;

const pathSchema = v.pipe(
  v.array(v.pipe(countSchema, v.maxValue(CELLS.length - 1))),
  v.minLength(1),
  v.maxLength(CELLS.length),
);

/** A claim is what a phone says that it did. The server decides whether a path was a find. */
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
});

export type StoredMove = v.InferOutput<typeof storedMoveSchema>;
type JudgedMove = Omit<StoredMove, 'name'>;

interface Attempts {
  readonly hints: number;
  readonly misses: number;
}

/** One racer's game so far. It keeps running totals, so that no answer has to go through every move. */
export interface Progress {
  readonly moves: readonly Move[];
  readonly life: Life;
  /** When each word was found, and the hints and misses that it took. */
  readonly finds: readonly (Attempts & { readonly at: number })[];
  /** The hints and misses on the word that has not been found yet. */
  readonly sinceFind: Attempts;
  /** When the game ended, if the phone has reported that. */
  readonly reportedEnd: number | null;
}

const NO_ATTEMPTS: Attempts = { hints: 0, misses: 0 };

export const NO_PROGRESS: Progress = {
  moves: [],
  life: NEW_LIFE,
  finds: [],
  sinceFind: NO_ATTEMPTS,
  reportedEnd: null,
};

/** The grids that everyone plays. */
export interface RaceGrids {
  /** How many words the list has. */
  readonly length: number;
  readonly grid: (index: number) => Grid;
}

export function afterMoves(race: Race, before: Progress, added: readonly JudgedMove[]): Progress {
  const [moves, finds] = [[...before.moves], [...before.finds]];
  let { life, sinceFind, reportedEnd } = before;
  for (const { kind, at } of added) {
    // An idle second tab can report an end too early, so a move that follows it reopens the game.
    reportedEnd = kind === 'end' ? at : null;
    if (kind === 'end') continue;
    moves.push({ kind, at });
    life = afterPlayed(race, life, { kind, at });
    if (kind === 'find') finds.push({ ...sinceFind, at });
    sinceFind = attemptsAfter(sinceFind, kind);
  }
  return { moves, life, finds, sinceFind, reportedEnd };
}

function attemptsAfter({ hints, misses }: Attempts, kind: Move['kind']): Attempts {
  if (kind === 'find') return NO_ATTEMPTS;
  return kind === 'hint' ? { hints: hints + 1, misses } : { hints, misses: misses + 1 };
}

export function latestMoveAt({ moves }: Progress): number {
  return moves.at(-1)?.at ?? 0;
}

/** When a racer's game ends if no further move comes, in milliseconds from the start. */
export function gameEndOf(
  race: Race,
  grids: RaceGrids,
  { moves, life, reportedEnd }: Progress,
): number {
  const endedEarly = race.endedAt === null ? Infinity : elapsedAt(race, race.endedAt);
  return Math.min(endOf(race, grids.length, life, moves), endedEarly, reportedEnd ?? Infinity);
}

/**
 * The move that a claim makes under the game's rules, or undefined if it does not count.
 * How late the claim arrives makes no difference, until the results are final.
 */
export function judgeClaim(
  race: Race,
  grids: RaceGrids,
  progress: Progress,
  claim: Claim,
  now: number,
): JudgedMove | undefined {
  const { at } = claim;
  const isInFuture = at > elapsedAt(race, now) + CLOCK_TOLERANCE_MS && !isClockSetBack(race, now);
  if (race.finalAt !== null || isInFuture || at < latestMoveAt(progress)) return undefined;
  if (claim.kind === 'end') return progress.reportedEnd === null ? { kind: 'end', at } : undefined;

  if (at >= gameEndOf(race, grids, progress) || progress.moves.length >= MAX_MOVES) {
    return undefined;
  }
  if (claim.kind !== 'path') return isTimed(race) ? undefined : { kind: 'hint', at };
  if (!isChain(claim.path)) return undefined;
  return { kind: judge(grids.grid(progress.life.words), claim.path), at };
}

/** Whether each cell of the path touches the one before, and none comes twice. */
function isChain(path: Path): boolean {
  const isLinked = path.every(
    (cell, index) => index === 0 || neighbours(cell).includes(path[index - 1] ?? cell),
  );
  return isLinked && new Set(path).size === path.length;
}
