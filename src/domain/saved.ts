import * as v from 'valibot';
import { fail, ok, type Result } from './result.ts';

/** One kind of saved data. It is stored under `key` as `{ version, data }`. */
export interface Format<Data> {
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
}

export interface Saved {
  readonly version: number;
  readonly data: unknown;
}

export type SavedProblem = 'unreadable' | 'newer';

const versioned = v.object({ version: v.number(), data: v.optional(v.unknown()) });

/** Milliseconds since 1970, within what `Date` can show. */
export const momentSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function toSaved<Data>(format: Format<Data>, data: Data): Saved {
  return { version: format.version, data };
}

export function readSaved<Data>(format: Format<Data>, raw: unknown): Result<Data, SavedProblem> {
  if (!v.is(versioned, raw)) return fail('unreadable');
  if (raw.version > format.version) return fail('newer');
  const parsed = v.safeParse(format.schema, raw.data, { abortEarly: true });
  return raw.version === format.version && parsed.success ? ok(parsed.output) : fail('unreadable');
}

/** Text that is not JSON gives `undefined`, which no schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
