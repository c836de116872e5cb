import { asAbsent, AWAY_AFTER_MS, elapsedAt, timeBetween } from './race.ts';
import type { Race, Seat } from './savedRace.ts';

/** What one server process knows of who has the race's page open. */
export interface Presence {
  readonly now: number;
  /** The devices that have the page open on this process. */
  readonly here: ReadonlySet<string>;
  /** When each seated device last had it open on this process. */
  readonly lastHere: ReadonlyMap<string, number>;
}

export const NOBODY: Presence = { now: 0, here: new Set(), lastHere: new Map() };

export function presenceNow(
  before: Presence,
  { seats }: Race,
  here: ReadonlySet<string>,
  now: number,
): Presence {
  const lastHere = new Map<string, number>();
  for (const { device } of seats) {
    const at = here.has(device) ? now : before.lastHere.get(device);
    if (at !== undefined) lastHere.set(device, at);
  }
  return { now, here, lastHere };
}

/** Notes in the race who is there, and who has gone before the start. */
export function withPresence(race: Race, presence: Presence): Race {
  const { now, here } = presence;
  const elapsed = elapsedAt(race, now);
  const seats = race.seats.map((seat): Seat => {
    const status = statusOf(seat, race, presence);
    if (!here.has(seat.device)) return status === seat.status ? seat : asAbsent(seat);
    const arrivedAfter = seat.arrivedAfter ?? Math.max(0, elapsed);
    return { ...seat, seenAt: now, status, arrivedAfter };
  });
  return { ...race, seats };
}

/** Whether the race needs saving: a seat's status would change, or someone who is there would soon seem away. */
export function isPresenceNews(race: Race, presence: Presence): boolean {
  const { now, here } = presence;
  return race.seats.some(
    (seat) =>
      statusOf(seat, race, presence) !== seat.status ||
      (here.has(seat.device) && timeBetween(seat.seenAt, now) > AWAY_AFTER_MS / 2),
  );
}

/** During the countdown, whoever comes back is in the race, and whoever has closed its page is not. */
function statusOf(seat: Seat, race: Race, { now, here, lastHere }: Presence): Seat['status'] {
  const isCountdown = race.startsAt !== null && elapsedAt(race, now) < 0;
  if (!isCountdown || seat.status === 'waiting') return seat.status;
  if (here.has(seat.device)) return 'racing';
  // If the seat was seen later than that, its phone has only moved to another process.
  const hasLeft = (lastHere.get(seat.device) ?? -Infinity) >= seat.seenAt;
  return hasLeft ? 'absent' : seat.status;
}
