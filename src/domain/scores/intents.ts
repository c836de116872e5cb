import * as v from 'valibot';
import { leagueSettingsSchema } from '../leagues/league.ts';
import { countSchema, momentSchema } from '../saved.ts';
import { MAX_BOARDS } from './settings.ts';
import { nameKey, readName } from './names.ts';
import { usableTimeZone } from './periods.ts';
import {
  daySchema,
  idSchema,
  nameSchema as knownName,
  namesSchema,
  ruleSchema as rule,
  valueSchema as value,
  valuesSchema,
  type Columns,
} from './schemas.ts';

// What a screen asks of the hall. `admit` turns it into an entry, or refuses it.

const board = idSchema;
const player = idSchema;

/** An entry, or with `index` one of its several scores. */
const target = { entry: idSchema, index: v.optional(countSchema) };

/** A name that has been through `readName`. */
export const newNameSchema = v.pipe(
  knownName,
  v.check((text) => {
    const read = readName(text);
    return read.ok && read.value === text;
  }),
);
const name = newNameSchema;

/** A player's own score: all that a guest may send, and all that can wait in an outbox. */
export const scoreIntentSchema = v.variant('kind', [
  // `rule` and `monday` are as the form saw them, since either may change while a score waits.
  v.object({ kind: v.literal('score'), board, name, value, rule: v.optional(rule) }),
  v.object({
    kind: v.literal('game'),
    name,
    value,
    playedAt: momentSchema,
    monday: v.optional(board),
    /** The game's own id, by which it counts once however often it is posted. */
    game: v.optional(idSchema),
  }),
]);

const sheet = v.pipe(
  v.object({
    board,
    /** Makes the board, unless the hall has it already. It is strict, so that a misplaced `hidden` is refused and shows no board. */
    create: v.optional(v.strictObject({ name, rule })),
    /** Hides the board, unless it is hidden already. */
    hidden: v.optional(v.boolean()),
    /** Takes the place of the import's `day` on this board. */
    day: v.optional(v.nullable(daySchema)),
    /** Takes the place of both, for each row by itself. */
    days: v.optional(v.array(v.nullable(daySchema))),
    names: namesSchema,
    values: valuesSchema,
  }),
  v.check(({ names, values }) => values.length === names.length),
  v.check(({ names, days = names }) => days.length === names.length),
);

export const intentSchema = v.variant('kind', [
  ...scoreIntentSchema.options,
  v.object({
    kind: v.literal('correct'),
    ...target,
    /** The value on screen. If the score has another by now, the correction is refused. */
    was: value,
    value: v.optional(value),
    /** The name of the player who should have the score. */
    name: v.optional(name),
  }),
  v.object({ kind: v.literal('set-total'), board, player, was: value, value }),
  v.object({ kind: v.literal('rename-player'), player, name }),
  v.object({ kind: v.literal('merge-players'), player, into: player }),
  v.object({ kind: v.literal('ban'), player }),
  v.object({ kind: v.literal('remove'), board, name: knownName }),
  v.object({ kind: v.literal('bonus'), board, again: v.boolean() }),
  v.object({ kind: v.literal('file-monday'), board }),
  v.object({ kind: v.literal('new-board'), board, name, rule }),
  v.object({
    kind: v.literal('board-settings'),
    board,
    name: v.optional(name),
    rule: v.optional(rule),
    hidden: v.optional(v.boolean()),
  }),
  /** Names the hall and makes its boards, as one change. */
  v.object({
    kind: v.literal('set-up'),
    name: v.optional(name),
    boards: v.pipe(v.array(v.object({ board, name, rule })), v.maxLength(MAX_BOARDS)),
  }),
  v.object({ kind: v.literal('move-board'), board, place: countSchema }),
  v.object({
    kind: v.literal('hall-settings'),
    name: v.optional(v.nullable(name)),
    note: v.optional(v.nullable(name)),
    trustsRegulars: v.optional(v.boolean()),
    timeZone: v.optional(
      v.pipe(
        knownName,
        v.check((zone) => usableTimeZone(zone) !== undefined),
      ),
    ),
    /** Acknowledges this many damaged entries, which lets guests in again. */
    damageSeen: v.optional(countSchema),
  }),
  v.object({
    kind: v.literal('new-league'),
    league: idSchema,
    ...leagueSettingsSchema.entries,
    name,
  }),
  v.object({
    kind: v.literal('league-settings'),
    league: idSchema,
    ...v.partial(leagueSettingsSchema).entries,
    name: v.optional(name),
    hidden: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('crown'), league: idSchema }),
  v.object({
    kind: v.literal('import'),
    /** On a Total board, adds the rows instead of setting the totals to them. */
    add: v.boolean(),
    /** Takes back all earlier scores of each board. */
    clear: v.boolean(),
    day: v.nullable(daySchema),
    /** Whether rows that a board has already are entered again. If it is left out, it follows `add`. */
    again: v.optional(v.boolean()),
    sheets: v.pipe(v.array(sheet), v.maxLength(MAX_BOARDS)),
  }),
  v.object({ kind: v.literal('void'), entry: idSchema }),
  v.object({ kind: v.literal('take-back'), ...target }),
  v.object({ kind: v.literal('put-back'), ...target }),
]);

/** Only the server writes a race's results, so no device can send this. */
export interface RaceResults extends Columns {
  readonly kind: 'race';
  readonly board: string;
  /** The name for the board, if the hall lacks it. */
  readonly create: string | undefined;
}

export type Intent = v.InferOutput<typeof intentSchema>;
export type ScoreIntent = v.InferOutput<typeof scoreIntentSchema>;
export type IntentOf<Kind extends Intent['kind']> = Intent & { readonly kind: Kind };

export function isScoreIntent(intent: Intent): intent is ScoreIntent {
  return intent.kind === 'score' || intent.kind === 'game';
}

/** Whether one was typed as a repeat of the other. */
export function isSameScore(one: ScoreIntent, other: ScoreIntent): boolean {
  const isSameBoard = one.kind === 'score' && other.kind === 'score' && one.board === other.board;
  return isSameBoard && one.value === other.value && nameKey(one.name) === nameKey(other.name);
}

export const REFUSALS = [
  'malformed',
  'out-of-range',
  'board-full',
  'hall-full',
  'too-many-boards',
  'too-many-leagues',
  'other-hall',
  'league-gone',
  'league-open',
  'board-gone',
  'board-name-taken',
  'board-in-league',
  'has-scores',
  'player-gone',
  'name-taken',
  'player-banned',
  'name-unusable',
  'wrong-kind',
  'dated-totals',
  'game-counted',
  'bonus-repeated',
  'nobody-there',
  'unchanged',
  'overtaken',
] as const;

export type Refusal = (typeof REFUSALS)[number];
