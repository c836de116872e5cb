import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import * as v from 'valibot';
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
  readonly remove: (format: Format<unknown>) => Promise<void>;
}

// oxlint-disable-next-line typescript/no-explicit-any -- a key always stands for the same Data
type Cached = { readonly revision: string; readonly data: any };

/** Each revision is fetched and checked once. Revisions are random, so one that was rolled back never matches. */
export function createDocuments(): (transaction: Kysely<Tables>) => Documents {
  const cache = new Map<string, Cached>();

  return (db) => {
    let fetching: Promise<Map<string, string>> | undefined;
    const revisions = (): Promise<Map<string, string>> =>
      (fetching ??= db
        .selectFrom('documents')
        .select(['key', 'revision'])
        .execute()
        .then((rows) => new Map(rows.map(({ key, revision }) => [key, revision]))));

    return {
      revision: async ({ key }) => (await revisions()).get(key) ?? '',

      async get(format) {
        const revision = (await revisions()).get(format.key);
        if (!revision) return undefined;
        if (cache.get(format.key)?.revision !== revision) {
          const { value } = await db
            .selectFrom('documents')
            .select('value')
            .where('key', '=', format.key)
            .executeTakeFirstOrThrow();
          cache.set(format.key, { revision, data: unwrap(readSaved(format, parseJson(value))) });
        }
        return cache.get(format.key)?.data;
      },

      async put(format, data) {
        // What could not be read back is never written, since it would fail every later transaction.
        if (!v.is(format.schema, data)) throw new Error(`The ${format.key} would be unreadable`);
        const row = { revision: randomUUID(), value: JSON.stringify(toSaved(format, data)) };
        await db
          .insertInto('documents')
          .values({ key: format.key, ...row })
          .onConflict((conflict) => conflict.column('key').doUpdateSet(row))
          .execute();
        cache.set(format.key, { revision: row.revision, data });
        (await revisions()).set(format.key, row.revision);
      },

      async remove({ key }) {
        await db.deleteFrom('documents').where('key', '=', key).execute();
        (await revisions()).delete(key);
      },
    };
  };
}
