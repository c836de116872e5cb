import * as v from 'valibot';
import { MAX_TEXT_LENGTH } from '../text.ts';
import { RULES } from './rules.ts';

/** The id of an entry, a board, a player or a device. */
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));

export const ruleSchema = v.picklist(RULES);
export const valueSchema = v.custom<number>(Number.isSafeInteger);
export const daySchema = v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(1e8));

/** This only bounds a name's length. `readName` is the full check, and is made where a name comes in. */
export const nameSchema = v.custom<string>(isBoundedText);

export const searchSchema = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));

/** Players as two flat lists, which are several times quicker to store than a list of pairs. */
export interface Columns {
  readonly names: readonly string[];
  readonly values: readonly number[];
}

export const namesSchema = column<string>(isBoundedText);
export const valuesSchema = column<number>(Number.isSafeInteger);

export function toColumns(scores: ReadonlyMap<string, number>): Columns {
  return { names: [...scores.keys()], values: [...scores.values()] };
}

export function fromColumns({ names, values }: Columns): Map<string, number> {
  const scores = new Map<string, number>();
  names.forEach((name, index) => scores.set(name, values[index] ?? 0));
  return scores;
}

function isBoundedText(value: unknown): boolean {
  return typeof value === 'string' && value !== '' && value.length <= MAX_TEXT_LENGTH;
}

/** `v.array` would copy 100,000 items, and take far longer over them. */
function column<Item>(isItem: (value: unknown) => boolean): v.GenericSchema<readonly Item[]> {
  // `findIndex`, unlike `every`, also visits the holes of a damaged list.
  return v.custom<readonly Item[]>(
    (list) => Array.isArray(list) && list.findIndex((item) => !isItem(item)) < 0,
  );
}
