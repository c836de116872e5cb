import * as v from 'valibot';
import { fail, type Result } from '../result.ts';
import { countSchema, momentSchema, readWith, type SavedProblem } from '../saved.ts';
import {
  daySchema,
  idSchema,
  isEven,
  mergeSchema,
  nameSchema as name,
  namesSchema,
  ruleSchema as rule,
  valueSchema as value,
  valuesSchema,
} from './schemas.ts';
import { deedSchema } from './version1/savedHall.ts';

// What the ledger holds. A released kind never changes its meaning: add a new one instead.
// `was` and `players` record what the desk saw at the time. History shows them; no replay reads them.

const board = idSchema;

const playerChanges = [
  v.object({ kind: v.literal('score'), board, name, value, was: v.optional(value) }),
  v.object({ kind: v.literal('replace'), board, name, value, was: value }),
  v.object({ kind: v.literal('remove'), board, name, was: value }),
  v.object({ kind: v.literal('rename'), board, name, to: name }),
  v.object({ kind: v.literal('merge'), board, name, to: name, merge: mergeSchema }),
  v.object({ kind: v.literal('bonus'), board, players: countSchema }),
  v.pipe(
    v.object({
      kind: v.literal('rows'),
      board,
      names: namesSchema,
      values: valuesSchema,
      players: countSchema,
      merge: mergeSchema,
      /** Empties the board first. */
      clear: v.boolean(),
      /** Only in rows that come over from version 1, or from a browser's own hall. */
      bonusAt: v.optional(momentSchema),
    }),
    v.check((rows) => isEven(rows)),
  ),
] as const;

const hallChanges = [
  v.object({ kind: v.literal('new-board'), board, name, rule }),
  v.object({
    kind: v.literal('board-settings'),
    board,
    name: v.optional(name),
    rule: v.optional(rule),
    hidden: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('move-board'), board, place: countSchema }),
  v.object({ kind: v.literal('new-monday'), board, filedUnder: daySchema, players: countSchema }),
  v.object({
    kind: v.literal('hall-settings'),
    /** Null takes the name away. */
    name: v.optional(v.nullable(name)),
    timeZone: v.optional(name),
  }),
] as const;

const changes = [...playerChanges, ...hallChanges] as const;

const bodies = [
  ...changes,
  v.object({
    kind: v.literal('batch'),
    /** An `opening` is the ledger's first entry, and is neither shown nor undone. */
    cause: v.picklist(['opening', 'edit', 'game', 'import', 'race', 'brought-in']),
    changes: v.array(v.variant('kind', changes)),
  }),
  v.object({ kind: v.literal('void'), entry: idSchema }),
  /** A line of version 1's history that is only text. */
  v.object({
    kind: v.literal('note'),
    boards: v.array(board),
    deed: deedSchema,
    undoneAt: v.optional(momentSchema),
  }),
] as const;

const stampSchema = v.object({
  id: idSchema,
  at: momentSchema,
  /** The hall's date at that moment, so that a replay needs no time zone. */
  day: daySchema,
  device: idSchema,
  /** Its first sending failed. */
  late: v.optional(v.literal(true)),
});

const bodySchema = v.variant('kind', bodies);

/** Changes the players of one board. */
export type PlayerChange = v.InferOutput<(typeof playerChanges)[number]>;
/** Changes which boards there are, or a setting. */
export type HallChange = v.InferOutput<(typeof hallChanges)[number]>;
export type Change = PlayerChange | HallChange;
export type Body = v.InferOutput<typeof bodySchema>;
export type Stamp = v.InferOutput<typeof stampSchema>;
export type Entry = Stamp & Body;

const kindsOf = (schemas: readonly (typeof bodies)[number][]): Set<unknown> =>
  new Set(schemas.map(({ entries }) => entries.kind.literal));
const KINDS = kindsOf(bodies);
const HALL_KINDS = kindsOf(hallChanges);

const kinded = v.object({ kind: v.string() });
const anyEntry = v.object({ ...kinded.entries, changes: v.optional(v.array(kinded), []) });

/** An unknown kind is no damage: a newer version saved it. */
export function readEntry(raw: unknown): Result<Entry, SavedProblem> {
  const stamp = readWith(stampSchema, raw);
  const body = readWith(bodySchema, raw);
  if (stamp.ok && body.ok) return { ok: true, value: { ...stamp.value, ...body.value } };

  const any = readWith(anyEntry, raw);
  const isNewer = any.ok && [any.value, ...any.value.changes].some(({ kind }) => !KINDS.has(kind));
  return fail(isNewer ? 'newer' : 'unreadable');
}

export function changesOf(body: Body): readonly Change[] {
  if (body.kind === 'void' || body.kind === 'note') return [];
  return body.kind === 'batch' ? body.changes : [body];
}

export function isHallChange(change: Change): change is HallChange {
  return HALL_KINDS.has(change.kind);
}

export function boardsOf(body: Body): readonly string[] {
  if (body.kind === 'note') return body.boards;
  return [...new Set(changesOf(body).flatMap((change) => ('board' in change ? change.board : [])))];
}

/** The players that an entry names one by one. An import's rows are not among them. */
export function playersOf(body: Body): string[] {
  if (body.kind === 'note') return 'name' in body.deed ? [body.deed.name] : [];
  return changesOf(body).flatMap((change) => {
    if (isHallChange(change) || !('name' in change)) return [];
    return 'to' in change ? [change.name, change.to] : change.name;
  });
}

/** The entry as a list of history needs it: the same object, unless it holds rows. */
export function withoutRows(entry: Entry): Entry {
  if (entry.kind === 'rows') return { ...entry, names: [], values: [] };
  if (entry.kind !== 'batch' || !entry.changes.some(({ kind }) => kind === 'rows')) return entry;
  const emptied = entry.changes.map((change) =>
    change.kind === 'rows' ? { ...change, names: [], values: [] } : change,
  );
  return { ...entry, changes: emptied };
}
