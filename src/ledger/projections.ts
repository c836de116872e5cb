import * as v from 'valibot';
import { countSchema, momentSchema } from '../domain/saved.ts';
import type { Entry } from '../domain/scores/entries.ts';
import { newHall, type Hall } from '../domain/scores/hall.ts';
import { hallAfter, undoneBy, type Undone, type Void } from '../domain/scores/replay.ts';
import {
  daySchema,
  fromColumns,
  namesSchema,
  ruleSchema,
  toColumns,
  valuesSchema,
} from '../domain/scores/schemas.ts';
import {
  openingStandings,
  replayEntry,
  type Scope,
  type Standings,
} from '../domain/scores/standings.ts';
import { TAGS } from './head.ts';

/** Something that is worked out from the entries with one tag, and may be kept as a cache. */
export interface Projection<State> {
  readonly key: string;
  readonly tag: string;
  /** What else the state depends on. A cache that was made under other terms is of no use. */
  readonly terms: string;
  readonly start: () => State;
  /** May change `state` in place. */
  readonly advance: (state: State, entries: readonly Entry[]) => State;
  readonly save: (state: State) => unknown;
  readonly schema: v.GenericSchema<unknown, State>;
}

export const cacheSchema = v.object({ terms: v.string(), seq: countSchema, state: v.unknown() });

interface Voids {
  readonly all: readonly Void[];
  readonly undone: Undone;
}

const voidsOf = (all: readonly Void[]): Voids => ({ all, undone: undoneBy(all) });

export const VOIDS: Projection<Voids> = {
  key: TAGS.voids,
  tag: TAGS.voids,
  terms: '',
  start: () => voidsOf([]),
  advance: ({ all }, entries) =>
    voidsOf([...all, ...entries.filter((each) => each.kind === 'void')]),
  save: ({ all }) => all.map(({ id, at, entry }) => ({ id, at, entry })),
  schema: v.pipe(
    v.array(v.object({ id: v.string(), at: momentSchema, entry: v.string() })),
    v.transform((all) => voidsOf(all)),
  ),
};

const anyBoard = { id: v.string(), rule: ruleSchema, hidden: v.boolean() };
const boards = v.array(
  v.variant('kind', [
    v.object({ ...anyBoard, kind: v.picklist(['all-time', 'monday']) }),
    v.object({ ...anyBoard, kind: v.literal('named'), name: v.string() }),
    v.object({ ...anyBoard, kind: v.literal('past-monday'), day: daySchema }),
  ]),
);

/** `timeZone` holds only until the ledger's first entry fixes the hall's own. */
export function hallProjection(timeZone: string): Projection<Hall> {
  return {
    key: TAGS.hall,
    tag: TAGS.hall,
    terms: '',
    start: () => newHall(timeZone),
    advance: (hall, entries) => entries.reduce(hallAfter, hall),
    save: (hall) => hall,
    schema: v.object({
      name: v.nullable(v.string()),
      timeZone: v.string(),
      boards,
      pastMondays: boards,
    }),
  };
}

const standingsSchema = v.pipe(
  v.object({
    names: namesSchema,
    values: valuesSchema,
    firstDay: v.nullable(daySchema),
    bonusAt: v.nullable(momentSchema),
    latest: v.nullable(v.object({ entry: v.string(), name: v.string() })),
  }),
  v.transform(({ names, values, ...rest }) => ({
    ...rest,
    scores: fromColumns({ names, values }),
  })),
);

export function boardProjection(scope: Scope, period: string): Projection<Standings> {
  return {
    key: `${TAGS.board(scope.id)}:${period}`,
    tag: TAGS.board(scope.id),
    terms: `${scope.rule} ${scope.since}`,
    start: () => openingStandings(scope.id),
    advance(standings, entries) {
      for (const entry of entries) replayEntry(standings, scope, entry);
      return standings;
    },
    save: ({ scores, ...rest }) => ({ ...rest, ...toColumns(scores) }),
    schema: standingsSchema,
  };
}
