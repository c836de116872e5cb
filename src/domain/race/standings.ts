import { isLesson } from '../game/modes.ts';
import type { Life } from '../game/life.ts';
import { gameEndOf, NO_PROGRESS, type Progress, type RaceGrids } from './moves.ts';
import { elapsedAt, isAway, isClockSetBack, movesKey, timeBetween } from './race.ts';
import type { Race, Seat } from './savedRace.ts';

const PODIUM_ON_WALL_MS = 30_000;

/** The wall gives up on a lobby whose race nobody starts. */
const LOBBY_ON_WALL_MS = 60 * 60_000;

/** `closing`: every game seems to be over, but late moves may still come. */
export type Phase = 'lobby' | 'countdown' | 'running' | 'closing' | 'final';

/** A race together with the games that are played in it. */
export interface PlayedRace {
  readonly race: Race;
  readonly grids: RaceGrids;
  /** Each racer's game, by its seat's `movesKey`. */
  readonly progress: ReadonlyMap<string, Progress>;
}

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
  /** When the last game ends if no further move comes, in milliseconds from the start. */
  readonly lastEnd: number;
  /** The racers whose phones have not reported the end of their game, and so may still have moves to send. */
  readonly missing: readonly string[];
  /** Whether every phone has reported the end of its game, so that no late move can come. */
  readonly haveAllReported: boolean;
}

/** One seat's game. */
export interface SeatGame extends Progress {
  readonly seat: Seat;
  /** When the game ends if no further move comes, in milliseconds from the start. */
  readonly end: number;
}

/** The games of those seats that are in the race. An absent player is in it from their first move. */
export function gamesOf({ race, grids, progress }: PlayedRace, seats = race.seats): SeatGame[] {
  return seats.flatMap((seat) => {
    const own = progress.get(movesKey(seat)) ?? NO_PROGRESS;
    const isIn = seat.status === 'racing' || (seat.status === 'absent' && own.moves.length > 0);
    // The spread comes last, because Node 20 takes several times as long to add fields after one.
    return isIn ? { seat, end: gameEndOf(race, grids, own), ...own } : [];
  });
}

export function raceStandings(played: PlayedRace, now: number): RaceStandings {
  const { race, grids } = played;
  const games = gamesOf(played).toSorted(bestFirst);
  const hasReported = ({ reportedEnd, life }: SeatGame): boolean =>
    reportedEnd !== null || (isLesson(race) && life.words >= grids.length);

  // While everyone is absent, the race lasts as long as an untouched game, so that they can come back.
  const lastEnd =
    games.length > 0
      ? Math.max(...games.map(({ end }) => end))
      : gameEndOf(race, grids, NO_PROGRESS);
  const isOver = race.endedAt !== null || (games.length > 0 && games.every(hasReported));
  const phase = phaseAt(race, isOver ? -Infinity : lastEnd, now);

  return {
    phase,
    isOnWall: isOnWall(race, now),
    racers: ranked(games, race, now),
    lastEnd,
    missing: games.filter((game) => !hasReported(game)).map(({ seat }) => seat.name),
    // A removed racer's game counts here, which leaves time to undo the removal of the last one playing.
    haveAllReported: isOver && [...games, ...gamesOf(played, race.removed)].every(hasReported),
  };
}

/** Makes the results final. Whoever was absent and never played now waits for the next race. */
export function finalRace(played: PlayedRace, now: number): Race {
  const playing = new Set(gamesOf(played).map(({ seat }) => seat));
  const { race } = played;
  const seats = race.seats.map((seat) => (playing.has(seat) ? seat : asWaiting(seat)));
  // A timed race's results are now on the hall's board, so a racer who is put back cannot enter them.
  const removed = isLesson(race) ? race.removed : race.removed.map(asWaiting);
  return { ...race, seats, removed, finalAt: now };
}

function asWaiting(seat: Seat): Seat {
  return { ...seat, status: 'waiting' };
}

/** A race is under way from its countdown until its results are final. */
export function isUnderWay(phase: Phase): boolean {
  return phase !== 'lobby' && phase !== 'final';
}

function phaseAt(race: Race, lastEnd: number, now: number): Phase {
  if (race.startsAt === null) return 'lobby';
  if (race.finalAt !== null) return 'final';
  const elapsed = elapsedAt(race, now);
  if (elapsed >= lastEnd) return 'closing';
  return elapsed < 0 && !isClockSetBack(race, now) ? 'countdown' : 'running';
}

function isOnWall({ openedAt, startsAt, finalAt }: Race, now: number): boolean {
  if (startsAt === null) return timeBetween(openedAt, now) < LOBBY_ON_WALL_MS;
  return finalAt === null || timeBetween(finalAt, now) < PODIUM_ON_WALL_MS;
}

/** The games must be sorted already. Racers with equally many words share a place, as they do on the hall's board. */
function ranked(games: readonly SeatGame[], race: Race, now: number): Racer[] {
  let rank = 0;
  return games.map((game, place) => {
    if (game.life.words !== games[place - 1]?.life.words) rank = place + 1;
    return {
      rank,
      name: game.seat.name,
      life: game.life,
      isAway: isAway(game.seat, now),
      isDone: game.reportedEnd !== null || elapsedAt(race, now) >= game.end,
    };
  });
}

/** Most words come first. Of two racers with as many words, the one who had them earlier is listed first. */
function bestFirst(a: Progress, b: Progress): number {
  return b.life.words - a.life.words || latestFindAt(a) - latestFindAt(b);
}

function latestFindAt({ finds }: Progress): number {
  return finds.at(-1)?.at ?? 0;
}
