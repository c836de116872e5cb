import * as v from 'valibot';
import type { Result } from '../../domain/result.ts';
import { countSchema, momentSchema, type SavedProblem } from '../../domain/saved.ts';
import {
  bonusSchema,
  causeSchema,
  damagedSchema,
  entryReader,
  hallChanges,
  noteSchema,
  type HallChange,
  type Stamp,
} from '../../domain/scores/entries.ts';
import { beats, type Rule } from '../../domain/scores/rules.ts';
import {
  idSchema,
  nameSchema as name,
  namesSchema,
  valueSchema as value,
  valuesSchema,
} from '../../domain/scores/schemas.ts';

// Version 2 knew neither scores nor players: its entries patched a board's values, by name. They are only ever read.

/** What happened when two values met under one name. */
export const MERGES = ['best', 'add', 'replace'] as const;

export type Merge = (typeof MERGES)[number];

const board = idSchema;
const merge = v.picklist(MERGES);

const patches = [
  v.object({
    kind: v.literal('score'),
    board,
    name,
    value,
    was: v.optional(value),
    player: v.optional(v.never()),
  }),
  v.object({ kind: v.literal('replace'), board, name, value, was: value }),
  v.object({ kind: v.literal('remove'), board, name, was: value }),
  v.object({ kind: v.literal('rename'), board, name, to: name }),
  v.object({ kind: v.literal('merge'), board, name, to: name, merge }),
  bonusSchema,
  v.object({
    kind: v.literal('rows'),
    board,
    names: namesSchema,
    values: valuesSchema,
    players: countSchema,
    merge,
    /** Empties the board first. */
    clear: v.boolean(),
    bonusAt: v.optional(momentSchema),
  }),
] as const;

const changes = [...patches, ...hallChanges] as const;

const bodies = [
  ...changes,
  v.object({
    kind: v.literal('batch'),
    cause: causeSchema,
    changes: v.array(v.variant('kind', changes)),
  }),
  v.object({ kind: v.literal('void'), entry: idSchema }),
  noteSchema,
  damagedSchema,
] as const;

export type Patch = v.InferOutput<(typeof patches)[number]>;
export type OldChange = Patch | HallChange;
export type OldBody = v.InferOutput<(typeof bodies)[number]>;
export type OldEntry = Stamp & OldBody;

export const readOldEntry: (raw: unknown) => Result<OldEntry, SavedProblem> = entryReader(bodies);

export function oldChangesOf(body: OldBody): readonly OldChange[] {
  if (body.kind === 'void' || body.kind === 'note' || body.kind === 'damaged') return [];
  return body.kind === 'batch' ? body.changes : [body];
}

/** How a score that was entered at the desk met the player's value. */
export function mergeFor(rule: Rule): Merge {
  return rule === 'total' ? 'add' : 'best';
}

export function merged(rule: Rule, how: Merge, held: number | undefined, arriving: number): number {
  if (held === undefined || how === 'replace') return arriving;
  if (how === 'add') return held + arriving;
  return beats(rule, arriving, held) ? arriving : held;
}
