import * as v from 'valibot';
import { leagueSettingsSchema } from '../leagues/league.ts';
import { fail, ok, type Result } from '../result.ts';
import { countSchema, momentSchema, readWith, type SavedProblem } from '../saved.ts';
import {
  daySchema,
  idSchema,
  nameSchema as name,
  namesSchema,
  ruleSchema as rule,
  valueSchema as value,
  valuesSchema,
} from './schemas.ts';

// What the ledger holds. A released kind never changes its meaning: add a new one instead.
// `was`, `from`, `climb` and the counts record what the desk saw at the time. No ranking reads them.

const board = idSchema;
const player = idSchema;
const yes = v.optional(v.literal(true));

/** The day on which scores were played: null if that is unknown, and absent for the entry's own day. */
const playedOn = v.optional(v.nullable(daySchema));

/** A place among equal scores. Only the migration from version 2 sets it, to keep the order that a board had. */
const tie = v.optional(v.number());

/** The scores that a change is about, by id, and the players to whom they were first given. */
const chosenScores = { board, scores: namesSchema, players: v.array(player) };

export const bonusSchema = v.object({
  kind: v.literal('bonus'),
  board,
  players: countSchema,
  again: yes,
});

/** Many scores for one board, as flat lists. `entryReader` checks that the lists are equally long. */
const rows = {
  board,
  players: namesSchema,
  names: namesSchema,
  values: valuesSchema,
  count: countSchema,
};

const additions = [
  v.object({
    kind: v.literal('score'),
    board,
    player,
    name,
    value,
    was: v.optional(value),
    /** The player's all-time rank on the board before and after. It is set only if the score won a better one. */
    climb: v.optional(v.object({ from: v.optional(countSchema), to: countSchema })),
    isTime: yes,
    playedOn,
    tie,
  }),
  v.object({
    kind: v.literal('scores'),
    ...rows,
    isTime: yes,
    playedOn,
    /** When these scores got their Monday bonus, if that was before they came into this ledger. */
    bonusAt: v.optional(momentSchema),
  }),
  /** Sets a player's total. For All time it takes the place of their earlier scores and bonuses. */
  v.object({ kind: v.literal('total'), board, player, name, value, was: value }),
  v.object({ kind: v.literal('totals'), ...rows }),
  bonusSchema,
] as const;

const scoreAmendments = [
  /** Takes back a player's scores on one board. */
  v.object({ kind: v.literal('remove-scores'), ...chosenScores, name, was: value }),
  /** Takes back every earlier score on a board. */
  v.object({ kind: v.literal('clear'), board }),
  v.object({
    kind: v.literal('correct'),
    ...chosenScores,
    from: name,
    was: value,
    value: v.optional(value),
    to: v.optional(v.object({ player, name })),
    tie,
    /** From version 2 only: the score was overruled, and counts only in periods that begin after this day. */
    onlyAfter: v.optional(daySchema),
  }),
] as const;

const playerChanges = [
  v.object({ kind: v.literal('rename-player'), player, from: name, to: name }),
  v.object({ kind: v.literal('merge-players'), player, into: player, from: name, to: name }),
  v.object({ kind: v.literal('ban'), player, name }),
] as const;

export const hallChanges = [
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
    /** The note for guests, likewise. */
    note: v.optional(v.nullable(name)),
    trustsRegulars: v.optional(v.boolean()),
    timeZone: v.optional(name),
    damageSeen: v.optional(countSchema),
  }),
  v.object({ kind: v.literal('new-league'), league: idSchema, ...leagueSettingsSchema.entries }),
  v.object({
    kind: v.literal('league-settings'),
    league: idSchema,
    ...v.partial(leagueSettingsSchema).entries,
    hidden: v.optional(v.boolean()),
    from: v.optional(name),
  }),
  /** Ends a league. `entries` is how many the ledger had then. */
  v.object({
    kind: v.literal('crown'),
    league: idSchema,
    name,
    entries: countSchema,
    on: daySchema,
  }),
] as const;

/** Set where a reversal is about one of an entry's several scores. */
const row = v.optional(v.object({ index: countSchema, board, player, name, value }));

/** A void is a step of Undo or Redo. Taking back and putting back are changes, which Undo can void. */
const reversals = [
  v.object({ kind: v.literal('void'), entry: idSchema }),
  v.object({ kind: v.literal('take-back'), entry: idSchema, row }),
  v.object({ kind: v.literal('put-back'), entry: idSchema, row }),
] as const;

/** A line of the history for a change that an earlier version made. */
export const deedSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['enter', 'game']), name, points: value, score: value }),
  v.object({ kind: v.literal('replace'), name, was: value, score: value }),
  v.object({ kind: v.literal('remove'), name, score: value }),
  v.object({ kind: v.picklist(['rename', 'merge']), name, from: name }),
  v.object({ kind: v.picklist(['bonus', 'new-monday', 'import']), players: countSchema }),
]);

const changes = [
  ...additions,
  ...scoreAmendments,
  ...playerChanges,
  ...hallChanges,
  /** How the history words a change of version 2. The changes beside it have its effect. */
  v.object({ kind: v.literal('deed'), board, deed: deedSchema }),
] as const;

/** An `opening` is the ledger's first entry, and is neither shown nor undone. */
export const causeSchema = v.picklist([
  'opening',
  'set-up',
  'edit',
  'game',
  'import',
  'race',
  'brought-in',
]);

/** A line of version 1's history that is only text. */
export const noteSchema = v.object({
  kind: v.literal('note'),
  boards: v.array(board),
  deed: deedSchema,
  player: v.optional(player),
  undoneAt: v.optional(momentSchema),
});

/** Stands for an entry that could not be read, and keeps what was left of it. */
export const damagedSchema = v.object({ kind: v.literal('damaged'), text: v.string() });

const bodies = [
  ...changes,
  ...reversals,
  v.object({
    kind: v.literal('batch'),
    cause: causeSchema,
    changes: v.array(v.variant('kind', changes)),
    /** The id of the word search whose points these are. Each game counts once. */
    game: v.optional(idSchema),
  }),
  noteSchema,
  damagedSchema,
] as const;

const stampSchema = v.object({
  id: idSchema,
  at: momentSchema,
  /** The hall's date at that moment, so that reading the ledger needs no time zone. */
  day: daySchema,
  device: idSchema,
  /** The first attempt to send it failed. */
  late: yes,
  /** The guest's device that sent it. If that is also `device`, the score went on without approval. */
  phone: v.optional(idSchema),
});

export type HallChange = v.InferOutput<(typeof hallChanges)[number]>;
export type Reversal = v.InferOutput<(typeof reversals)[number]>;
export type Deed = v.InferOutput<typeof deedSchema>;
export type Change = v.InferOutput<(typeof changes)[number]>;
export type Body = v.InferOutput<(typeof bodies)[number]>;
export type Stamp = v.InferOutput<typeof stampSchema>;
export type Entry = Stamp & Body;

type Kinded = v.GenericSchema & {
  readonly entries: { readonly kind: v.LiteralSchema<string, undefined> };
};

const kinded = v.object({ kind: v.string() });
const anyEntry = v.object({ ...kinded.entries, changes: v.optional(v.array(kinded), []) });

/** Makes a reader for entries of these kinds. An unknown kind is no damage: a newer version saved it. */
export function entryReader<Schema extends Kinded>(
  schemas: readonly Schema[],
): (raw: unknown) => Result<Stamp & v.InferOutput<Schema>, SavedProblem> {
  const byKind = new Map<string, v.GenericSchema>(
    schemas.map(({ entries }) => [
      entries.kind.literal,
      v.object({ ...stampSchema.entries, ...entries }),
    ]),
  );
  return (raw) => {
    const schema = byKind.get(Object(raw).kind);
    const entry = schema && readWith(schema, raw);
    if (entry?.ok && hasEvenRows(Object(entry.value))) return ok(Object(entry.value));

    const any = readWith(anyEntry, raw);
    const isNewer =
      any.ok && [any.value, ...any.value.changes].some(({ kind }) => !byKind.has(kind));
    return fail(isNewer ? 'newer' : 'unreadable');
  };
}

function hasEvenRows(
  body: Partial<Record<'changes' | 'names' | 'values' | 'players', object[]>>,
): boolean {
  if (body.changes) return body.changes.every(hasEvenRows);
  const lists = [body.values, body.players].filter(Array.isArray);
  return !body.names || lists.every(({ length }) => length === body.names?.length);
}

export const readEntry: (raw: unknown) => Result<Entry, SavedProblem> = entryReader(bodies);

function isOneOf<Schema extends Kinded>(
  schemas: readonly Schema[],
): (body: { kind: string }) => body is v.InferOutput<Schema> & { kind: string } {
  const kinds = new Set(schemas.map(({ entries }) => entries.kind.literal));
  return (body): body is v.InferOutput<Schema> & { kind: string } => kinds.has(body.kind);
}

export const isHallChange = isOneOf(hallChanges);
export const isPlayerChange = isOneOf(playerChanges);
export const isScoreAmendment = isOneOf(scoreAmendments);
export const isReversal = isOneOf(reversals);

export function changesOf(body: Body): readonly Change[] {
  if (isReversal(body) || body.kind === 'note' || body.kind === 'damaged') return [];
  return body.kind === 'batch' ? body.changes : [body];
}

export function boardsOf(body: Body): readonly string[] {
  if (body.kind === 'note') return body.boards;
  return [...new Set(changesOf(body).flatMap((change) => ('board' in change ? change.board : [])))];
}

/** Whether a change is a single score. */
export function isScore(change: Body): change is Change & { kind: 'score' | 'total' } {
  return change.kind === 'score' || change.kind === 'total';
}

/** Whether an entry posts a word search. */
export function isGame(body: Body): boolean {
  return body.kind === 'batch' && body.cause === 'game';
}

/** Whether a change holds many scores, as flat lists. */
export function hasRows(change: Body): change is Change & { kind: 'scores' | 'totals' } {
  return change.kind === 'scores' || change.kind === 'totals';
}

/** How many scores these entries have entered, whatever became of them later. */
export function countScores(entries: readonly Entry[]): number {
  return entries
    .flatMap(changesOf)
    .reduce((sum, change) => sum + (hasRows(change) ? change.count : Number(isScore(change))), 0);
}

/** The entry as the history needs it, without the rows of an import. */
export function summaryOf(entry: Entry): Entry {
  const noRows = { players: [], names: [], values: [] };
  if (hasRows(entry)) return { ...entry, ...noRows };
  if (entry.kind !== 'batch') return entry;
  const emptied = entry.changes.map((each) => (hasRows(each) ? { ...each, ...noRows } : each));
  return { ...entry, changes: emptied };
}

/** Whether an entry has a line in the history. A void shows only as a mark on the line that it undid. */
export function isListed(entry: Entry): boolean {
  if (entry.kind === 'batch') return entry.cause !== 'opening';
  return entry.kind !== 'void' && entry.kind !== 'damaged';
}

/** What takes the place of the entry with this number, when only `text` is left of it. */
export function damagedEntry(text: string, seq: number): Entry & { kind: 'damaged' } {
  return { id: `damaged-${seq}`, at: 0, day: 0, device: 'unknown', kind: 'damaged', text };
}
