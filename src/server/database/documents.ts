import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import { DEVICES_FORMAT } from '../../domain/sharing/devices.ts';
import { parseJson, readSaved, toSaved, type Format } from '../../domain/saved.ts';
import { unwrap } from '../../domain/storageProblem.ts';
import type { Tables } from './migrations.ts';

/** Small values that are read and written whole, as one transaction sees them. */
export interface Documents {
  /** Differs after each write. Empty for a document that does not exist. */
  readonly revision: (format: Format<unknown>) => Promise<string>;
  /** Throws for damaged or newer data, which abandons the transaction. */
  readonly get: <Data>(format: Format<Data>) => Promise<Data | undefined>;
  readonly put: <Data>(format: Format<Data>, data: Data) => Promise<void>;
  readonly raw: (key: string) => Promise<unknown>;
  readonly putRaw: (key: string, raw: unknown) => Promise<void>;
  /** For a restore: pairings stay, while the waiting list and any race go. */
  readonly keepOnlyDevices: () => Promise<unknown>;
}

interface Known {
  readonly revision: string;
  readonly raw: unknown;
  // oxlint-disable-next-line typescript/no-explicit-any -- a key always stands for the same Data
  checked?: any;
}

/** Each revision is fetched and checked once. It is random, so one that was rolled back never matches. */
export function createDocuments(): (transaction: Kysely<Tables>) => Documents {
  const known = new Map<string, Known>();

  return (db) => {
    let fetching: Promise<Map<string, string>> | undefined;
    const revisions = (): Promise<Map<string, string>> =>
      (fetching ??= db
        .selectFrom('documents')
        .select(['key', 'revision'])
        .execute()
        .then((rows) => new Map(rows.map(({ key, revision }) => [key, revision]))));

    async function find(key: string): Promise<Known | undefined> {
      const revision = (await revisions()).get(key);
      if (!revision) return undefined;
      const held = known.get(key);
      if (held?.revision === revision) return held;
      const { value } = await db
        .selectFrom('documents')
        .select('value')
        .where('key', '=', key)
        .executeTakeFirstOrThrow();
      const fetched = { revision, raw: parseJson(value) ?? null };
      known.set(key, fetched);
      return fetched;
    }

    async function putRaw(key: string, raw: unknown, checked?: unknown): Promise<void> {
      const row = { revision: randomUUID(), value: JSON.stringify(raw) };
      await db
        .insertInto('documents')
        .values({ key, ...row })
        .onConflict((conflict) => conflict.column('key').doUpdateSet(row))
        .execute();
      known.set(key, { revision: row.revision, raw, checked });
      (await revisions()).set(key, row.revision);
    }

    return {
      revision: async ({ key }) => (await revisions()).get(key) ?? '',
      raw: async (key) => (await find(key))?.raw,
      async get(format) {
        const found = await find(format.key);
        return found && (found.checked ??= unwrap(readSaved(format, found.raw)));
      },
      put: (format, data) => putRaw(format.key, toSaved(format, data), data),
      putRaw,
      keepOnlyDevices: () =>
        db.deleteFrom('documents').where('key', '!=', DEVICES_FORMAT.key).execute(),
    };
  };
}
