import * as v from 'valibot';
import { sourceSchema, type Setup } from '../game/setup.ts';
import { fail, ok, type Result } from '../result.ts';
import { countSchema, momentSchema, type Format } from '../saved.ts';
import { nameKey } from '../scores/names.ts';

export const MOST_RACERS = 200;
export const COUNTDOWN_MS = 3000;

/** A seat that has been away for longer is not kept for the next race. */
const SEAT_KEPT_MS = 30 * 60_000;

/** A race keeps at most this many name requests, and as many removed names. */
const MOST_LISTED_NAMES = 50;

export const raceModeSchema = v.variant('kind', [
  v.object({ kind: v.literal('classic') }),
  v.object({ kind: v.literal('lesson'), cover: v.boolean() }),
]);

const guest = { name: v.string(), device: v.string() };

const schema = v.object({
  id: v.string(),
  mode: raceModeSchema,
  source: sourceSchema,
  seed: countSchema,
  /** The results are recorded as this device's change, so that its Undo reverts them. */
  host: v.string(),
  openedAt: momentSchema,
  /** When the countdown ends. Null in the lobby. */
  startsAt: v.nullable(momentSchema),
  /** When the attendant ended the race early, if they did. */
  endedAt: v.nullable(momentSchema),
  /** The results are final, and are on the hall's board if the race has one. No move counts after that. */
  isRecorded: v.boolean(),
  /** `isLate`: came after the start, and races next time. */
  seats: v.array(v.object({ ...guest, seenAt: momentSchema, isLate: v.boolean() })),
  /** Requests for a name that is taken or on a block list. Only an attendant can grant them. */
  asks: v.array(v.object({ ...guest, reason: v.picklist(['taken', 'blocked']) })),
  removed: v.array(v.object(guest)),
});

/** With its moves, this is the whole race. A name stands for its seat, since each is taken once. */
export type Race = v.InferOutput<typeof schema>;
export type Seat = Race['seats'][number];
export type NameRequest = Race['asks'][number];
type Guest = Race['removed'][number];

export const RACE_FORMAT: Format<Race | null> = {
  key: 'race',
  version: 1,
  schema: v.nullable(schema),
};

export type RaceRefusal = 'no-race' | 'race-on' | 'race-full' | 'no-racers' | 'name-removed';

/** Opens a lobby in which the previous race's players, late ones included, keep their seats. */
export function openRace(
  chosen: Pick<Race, 'id' | 'mode' | 'source' | 'seed' | 'host'>,
  before: Race | null,
  now: number,
): Race {
  const kept = (before?.seats ?? []).filter(({ seenAt }) => now - seenAt < SEAT_KEPT_MS);
  const seats = kept.map((seat) => ({ ...seat, isLate: false }));
  const times = { openedAt: now, startsAt: null, endedAt: null };
  return {
    ...chosen,
    ...times,
    isRecorded: false,
    seats,
    asks: [],
    removed: before?.removed ?? [],
  };
}

/** A second start changes nothing. */
export function startRace(race: Race, now: number): Result<Race, RaceRefusal> {
  if (race.seats.length === 0) return fail('no-racers');
  return ok({ ...race, startsAt: race.startsAt ?? now + COUNTDOWN_MS });
}

export function setupOf({ mode, source, seed, startsAt }: Race): Setup {
  return { mode, source, seed, startedAt: startsAt ?? 0 };
}

export function seatOf({ seats }: Race, device: string): Seat | undefined {
  return seats.find((seat) => seat.device === device);
}

/** Seats the guest, or notes that they ask for a name which only an attendant can give. */
export function join(
  race: Race,
  asking: Guest,
  isBlocked: boolean,
  now: number,
): Result<Race, RaceRefusal> {
  if (seatOf(race, asking.device)) return ok(race);
  if (race.removed.some(named(asking.name))) return fail('name-removed');
  const isTaken = race.seats.some(named(asking.name));
  if (!isTaken && !isBlocked) return giveSeat(race, asking, now);

  const ask: NameRequest = { ...asking, reason: isTaken ? 'taken' : 'blocked' };
  return ok({
    ...race,
    asks: [...withoutNameRequest(race, asking.device).asks, ask].slice(-MOST_LISTED_NAMES),
  });
}

/** Gives a guest the name that they asked for, with its seat and its moves if it has them. */
export function grantName(race: Race, device: string, now: number): Result<Race, RaceRefusal> {
  const ask = race.asks.find((each) => each.device === device);
  if (!ask) return ok(race);
  const held = race.seats.find(named(ask.name));
  if (!held) return giveSeat(race, ask, now);
  const seats = race.seats.map((each) => (each === held ? { ...held, device, seenAt: now } : each));
  return ok({ ...withoutNameRequest(race, device), seats });
}

export function withoutNameRequest(race: Race, device: string): Race {
  return { ...race, asks: race.asks.filter((ask) => ask.device !== device) };
}

export function removeRacer(race: Race, name: string): Race {
  const gone = race.seats.find(named(name));
  if (!gone) return race;
  const removed = [...race.removed, { name: gone.name, device: gone.device }].slice(
    -MOST_LISTED_NAMES,
  );
  const asks = race.asks.filter((ask) => !named(name)(ask));
  return { ...race, seats: race.seats.filter((each) => each !== gone), asks, removed };
}

export function markSeen(race: Race, devices: ReadonlySet<string>, now: number): Race {
  const seats = race.seats.map((each) =>
    devices.has(each.device) ? { ...each, seenAt: now } : each,
  );
  return { ...race, seats };
}

function giveSeat(race: Race, { name, device }: Guest, now: number): Result<Race, RaceRefusal> {
  if (race.seats.length >= MOST_RACERS) return fail('race-full');
  const isLate = race.startsAt !== null && now >= race.startsAt;
  return ok({
    ...withoutNameRequest(race, device),
    seats: [...race.seats, { name, device, seenAt: now, isLate }],
  });
}

function named(name: string): (other: Guest) => boolean {
  const key = nameKey(name);
  return (other) => nameKey(other.name) === key;
}
