import * as v from 'valibot';
import { sourceSchema } from '../game/setup.ts';
import { countSchema, momentSchema, type Format } from '../saved.ts';

export const raceModeSchema = v.variant('kind', [
  v.object({ kind: v.literal('classic') }),
  v.object({ kind: v.literal('lesson'), cover: v.boolean() }),
]);

const guest = { name: v.string(), device: v.string() };

const seatSchema = v.object({
  ...guest,
  /** When the device last had the race's page open. */
  seenAt: momentSchema,
  /**
   * `absent`: was away at the start, and is in the race only after making a move.
   * `waiting`: came too late for this race, and is in the next.
   */
  status: v.picklist(['racing', 'absent', 'waiting']),
  /** Milliseconds from the start until the player first saw a grid. Null if that has not happened. */
  arrivedAfter: v.nullable(v.number()),
  /** The hall's player with this name, whom the seat follows through a rename. */
  player: v.optional(v.string()),
  /** The name under which its moves are stored, if it has been renamed since. */
  playedAs: v.optional(v.string()),
});

const nameRequestSchema = v.object({ ...guest, reason: v.picklist(['taken', 'blocked']) });

const inEveryVersion = {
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
};

const raceSchema = v.object({
  ...inEveryVersion,
  /** When the results became final. No move counts after that. */
  finalAt: v.nullable(momentSchema),
  seats: v.array(seatSchema),
  /** A removed seat is kept whole, so that it can be put back. Nobody can take its name. */
  removed: v.array(seatSchema),
  /** Requests for a name that is taken or may be rude. Only an attendant can grant them. */
  nameRequests: v.array(nameRequestSchema),
  /** Tells a guest why their request or their seat has gone. A device has at most one. */
  notices: v.array(v.object({ ...guest, kind: v.picklist(['refused', 'outdated', 'seat-given']) })),
});

/** With its moves, this is the whole race. Moves are stored by name, since a name has one seat. */
export type Race = v.InferOutput<typeof raceSchema>;
export type Seat = Race['seats'][number];
export type NameRequest = Race['nameRequests'][number];
export type NameNotice = Race['notices'][number];

const fromVersion1 = v.pipe(
  v.object({
    ...inEveryVersion,
    isRecorded: v.boolean(),
    seats: v.array(v.object({ ...guest, seenAt: momentSchema, isLate: v.boolean() })),
    asks: v.array(nameRequestSchema),
    removed: v.array(v.object(guest)),
  }),
  v.transform(({ isRecorded, seats, asks, removed, ...race }): Race => ({
    ...race,
    // Version 1 kept no report, so a finished lesson becomes final once more, which saves one.
    finalAt: isRecorded && race.mode.kind === 'classic' ? (race.endedAt ?? race.startsAt) : null,
    seats: seats.map(({ isLate, ...seat }) => ({
      ...seat,
      status: isLate ? 'waiting' : 'racing',
      arrivedAfter: 0,
    })),
    removed: removed.map((seat) => ({
      ...seat,
      seenAt: race.openedAt,
      status: race.startsAt === null ? 'racing' : 'absent',
      arrivedAfter: 0,
    })),
    nameRequests: asks,
    notices: [],
  })),
);

export const RACE_FORMAT: Format<Race | null> = {
  key: 'race',
  version: 3,
  schema: v.nullable(raceSchema),
  // Version 3 added only optional fields.
  migrations: { 1: v.nullable(fromVersion1), 2: v.unknown() },
};
