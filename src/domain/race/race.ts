import type { Setup } from '../game/setup.ts';
import { fail, ok, type Result } from '../result.ts';
import type { Race, Seat } from './savedRace.ts';

export const MAX_RACERS = 200;
export const COUNTDOWN_MS = 3000;

/** A phone that has not had the race's page open for this long is away. */
export const AWAY_AFTER_MS = 8000;

/** The clocks of two server processes may differ by this much. */
export const CLOCK_TOLERANCE_MS = 1000;

/** A seat that has been away for longer is not kept for the next race. */
const SEAT_KEPT_MS = 30 * 60_000;

export type RaceRefusal = 'no-race' | 'race-on' | 'race-full' | 'no-racers' | 'name-removed';

/** Opens a lobby in which the previous race's players keep their seats. */
export function openRace(
  chosen: Pick<Race, 'id' | 'mode' | 'source' | 'seed' | 'host'>,
  before: Pick<Race, 'seats' | 'nameRequests'> | undefined,
  now: number,
): Race {
  const { seats = [], nameRequests = [] } = before ?? {};
  return {
    ...chosen,
    openedAt: now,
    startsAt: null,
    endedAt: null,
    finalAt: null,
    seats: seats
      .filter(({ seenAt }) => timeBetween(seenAt, now) < SEAT_KEPT_MS)
      .map((seat) => ({ ...seat, status: 'racing', arrivedAfter: 0, playedAs: undefined })),
    removed: [],
    nameRequests: [],
    notices: nameRequests.map(({ name, device }) => ({ name, device, kind: 'outdated' })),
  };
}

/** Starts the countdown, and notes who is away. A second start changes nothing. */
export function startRace(race: Race, now: number): Result<Race, RaceRefusal> {
  if (race.startsAt !== null) return ok(race);
  if (race.seats.length === 0) return fail('no-racers');
  const startsAt = now + COUNTDOWN_MS;
  const seats = race.seats.map((seat) => (isAway(seat, startsAt) ? asAbsent(seat) : seat));
  return ok({ ...race, startsAt, seats, removed: race.removed.map(asAbsent) });
}

/** The end is never put before a move that has been made, whatever the server's clock says. */
export function endRace(race: Race, latestMoveAt: number, now: number): Race {
  if (race.startsAt === null || race.endedAt !== null || race.finalAt !== null) return race;
  return { ...race, endedAt: Math.max(now, race.startsAt + latestMoveAt) };
}

/** Milliseconds since the start. It is negative before the start. */
export function elapsedAt({ startsAt }: Race, now: number): number {
  return now - (startsAt ?? Infinity);
}

/** Whether the server's clock shows a time before Start was pressed, and so cannot time this race. */
export function isClockSetBack({ startsAt }: Race, now: number): boolean {
  return startsAt !== null && now < startsAt - COUNTDOWN_MS - CLOCK_TOLERANCE_MS;
}

/** A stored time lies in the future once the clock has been set back, and is no more recent for that. */
export function timeBetween(stored: number, now: number): number {
  return Math.abs(now - stored);
}

export function isAway({ seenAt }: Seat, now: number): boolean {
  return timeBetween(seenAt, now) > AWAY_AFTER_MS;
}

export function setupOf({ mode, source, seed, startsAt }: Race): Setup {
  return { mode, source, seed, startedAt: startsAt ?? 0 };
}

/** The name under which a seat's moves are stored. */
export function movesKey({ name, playedAs }: Seat): string {
  return playedAs ?? name;
}

export function asAbsent(seat: Seat): Seat {
  return { ...seat, status: 'absent', arrivedAfter: null };
}
