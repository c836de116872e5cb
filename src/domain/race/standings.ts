import type { Life, Move } from '../game/life.ts';
import { isTimed } from '../game/setup.ts';
import {
  gameEndOf,
  LATE_MOVE_LIMIT_MS,
  NO_PROGRESS,
  type RaceGrids,
  type Progress,
} from './moves.ts';
import type { Race, Seat } from './race.ts';

/** A phone that has been silent for longer shows as away. */
export const AWAY_AFTER_MS = 8000;

/** The wall shows a podium for this long, and drops a race that nobody starts or ends after an hour. */
const PODIUM_MS = 30_000;
const FORGOTTEN_AFTER_MS = 60 * 60_000;

/** `closing`: every game is over, but late moves may still come. */
export type Phase = 'lobby' | 'countdown' | 'running' | 'closing' | 'final';

export interface Racer {
  readonly rank: number;
  readonly name: string;
  /** The racer's life and number of words, as of their latest move. */
  readonly life: Life;
  readonly isAway: boolean;
  readonly isDone: boolean;
}

export interface RaceStandings {
  readonly phase: Phase;
  readonly isOnWall: boolean;
  /** Before the start the racers are in the order in which they joined, and after it the best is first. */
  readonly racers: readonly Racer[];
}

/** The phase follows from the stored times alone, so no process has to keep a timer for it. */
export function raceStandings(
  race: Race,
  grids: RaceGrids,
  progress: ReadonlyMap<string, Progress>,
  now: number,
): RaceStandings {
  const elapsed = now - (race.startsAt ?? Infinity);
  const games = race.seats
    .filter(({ isLate }) => !isLate)
    .map((seat) => gameOf(seat, progress.get(seat.name) ?? NO_PROGRESS))
    .toSorted(compare);

  function gameOf({ name, seenAt }: Seat, own: Progress): Omit<Racer, 'rank'> & Timing {
    const end = gameEndOf(race, grids, own);
    const isClosed = own.closedAt !== null || (!isTimed(race) && own.life.words >= grids.length);
    const racer = {
      name,
      life: own.life,
      isAway: now - seenAt > AWAY_AFTER_MS,
      isDone: elapsed >= end,
    };
    return {
      ...racer,
      reachedAt: lastFind(own.moves),
      end,
      finalAt: isClosed ? end : end + LATE_MOVE_LIMIT_MS,
    };
  }

  const lastEnd = Math.max(0, ...games.map(({ end }) => end));
  const finalAt = Math.max(0, ...games.map((game) => game.finalAt));
  const phase = phaseAt(race, elapsed, lastEnd, finalAt);
  const isOnWall =
    elapsed < finalAt + PODIUM_MS && now - (race.startsAt ?? race.openedAt) < FORGOTTEN_AFTER_MS;

  let rank = 0;
  const racers = games.map((game, place): Racer => {
    const ahead = games[place - 1];
    if (!ahead || compare(ahead, game) !== 0) rank = place + 1;
    return { rank, name: game.name, life: game.life, isAway: game.isAway, isDone: game.isDone };
  });
  return { phase, isOnWall, racers };
}

/** A race counts as under way from its countdown until no late move can come any more. */
export function isUnderWay(phase: Phase): boolean {
  return phase !== 'lobby' && phase !== 'final';
}

interface Timing {
  readonly reachedAt: number;
  readonly end: number;
  readonly finalAt: number;
}

function phaseAt(race: Race, elapsed: number, lastEnd: number, finalAt: number): Phase {
  if (race.startsAt === null) return 'lobby';
  if (race.isRecorded || elapsed >= finalAt) return 'final';
  if (elapsed < 0) return 'countdown';
  return elapsed < lastEnd ? 'running' : 'closing';
}

/** Most words first, and of equals whoever got there first. */
function compare(a: { life: Life } & Timing, b: { life: Life } & Timing): number {
  return b.life.words - a.life.words || a.reachedAt - b.reachedAt;
}

function lastFind(moves: readonly Move[]): number {
  return moves.findLast(({ kind }) => kind === 'find')?.at ?? 0;
}
