import { isLesson } from '../game/modes.ts';
import type { Life } from '../game/life.ts';
import { gameEndOf, NO_PROGRESS, type Progress, type RaceGrids } from './moves.ts';
import { elapsedAt, isAway, isClockSetBack, timeBetween } from './race.ts';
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
  /** Each racer's game, by name. */
  readonly progress: ReadonlyMap<string, Progress>;
}

export interface Racer {
  readonly rank: number;
  readonly name: string;
  /** The racer's life and number of words, as of their latest move. */
  readonly life: Life;
  /** When the latest word was found, if someone with as many words has another rank because of that. */
  readonly tieBrokenAt: number | null;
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
    const own = progress.get(seat.name) ?? NO_PROGRESS;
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
    // A removed racer's game counts here, which leaves time to undo the removal of the last one playing.
    haveAllReported: isOver && [...games, ...gamesOf(played, race.removed)].every(hasReported),
  };
}

/** Makes the results final. Whoever was absent and never played now waits for the next race. */
export function finalRace(played: PlayedRace, now: number): Race {
  const playing = new Set(gamesOf(played).map(({ seat }) => seat));
  const seats = played.race.seats.map((seat): Seat =>
    playing.has(seat) ? seat : { ...seat, status: 'waiting' },
  );
  return { ...played.race, seats, finalAt: now };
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

/** The games must be sorted already. */
function ranked(games: readonly SeatGame[], race: Race, now: number): Racer[] {
  const wordsWithBrokenTie = new Set<number>();
  let rank = 0;
  const ranks = games.map((game, place) => {
    const ahead = games[place - 1];
    if (ahead && bestFirst(ahead, game) === 0) return rank;
    if (ahead?.life.words === game.life.words) wordsWithBrokenTie.add(game.life.words);
    return (rank = place + 1);
  });

  return games.map((game, place) => ({
    rank: ranks[place] ?? 0,
    name: game.seat.name,
    life: game.life,
    tieBrokenAt: wordsWithBrokenTie.has(game.life.words) ? latestFindAt(game) : null,
    isAway: isAway(game.seat, now),
    isDone: game.reportedEnd !== null || elapsedAt(race, now) >= game.end,
  }));
}

/** Most words come first. Of two racers with as many words, the one who had them earlier is ahead. */
function bestFirst(a: Progress, b: Progress): number {
  return b.life.words - a.life.words || latestFindAt(a) - latestFindAt(b);
}

function latestFindAt({ finds }: Progress): number {
  return finds.at(-1)?.at ?? 0;
}
