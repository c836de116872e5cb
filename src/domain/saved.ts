import * as v from 'valibot';
import { fail, ok, type Result } from './result.ts';

/** One kind of saved data. It is stored under `key` as `{ version, data }`. */
export interface Format<Data> {
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** For each older version, a schema that checks its data and transforms it into the next one's. */
  readonly migrations?: Readonly<Record<number, v.GenericSchema>>;
}

export type SavedProblem = 'unreadable' | 'newer';

const versioned = v.object({ version: v.number(), data: v.optional(v.unknown()) });

/** Milliseconds since 1970, within what `Date` can show. */
export const momentSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function toSaved<Data>(format: Format<Data>, data: Data): { version: number; data: Data } {
  return { version: format.version, data };
}

export function readSaved<Data>(format: Format<Data>, raw: unknown): Result<Data, SavedProblem> {
  if (!v.is(versioned, raw)) return fail('unreadable');
  if (raw.version > format.version) return fail('newer');
  if (raw.version === format.version) return readWith(format.schema, raw.data);

  const migration = format.migrations?.[raw.version];
  const next = migration ? readWith(migration, raw.data) : fail('unreadable');
  return next.ok ? readSaved(format, { version: raw.version + 1, data: next.value }) : next;
}

export function readWith<Data>(
  schema: v.GenericSchema<unknown, Data>,
  raw: unknown,
): Result<Data, 'unreadable'> {
  const parsed = v.safeParse(schema, raw, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail('unreadable');
}

/** Text that is not JSON gives `undefined`, which no schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
