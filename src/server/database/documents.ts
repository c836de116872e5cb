import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { ok, type Result } from '../../domain/result.ts';
import {
  parseJson,
  readSaved,
  toSaved,
  type Format,
  type SavedProblem,
} from '../../domain/saved.ts';
import { unwrap } from '../../domain/storageProblem.ts';
import type { Sql } from './migrations.ts';

/** Small values that are read and written whole, as one transaction sees them. They can still be read after it has ended. */
export interface Documents {
  /** Differs after each write to any of them. */
  readonly revision: () => string;
  readonly read: <Data>(format: Format<Data>) => Result<Data, SavedProblem> | undefined;
  /** Throws for damaged or newer data, which abandons the transaction. */
  readonly get: <Data>(format: Format<Data>) => Data | undefined;
  readonly put: <Data>(format: Format<Data>, data: Data) => Promise<void>;
  readonly remove: (format: Format<unknown>) => Promise<void>;
}

interface Document {
  readonly revision: string;
  readonly value: string;
  // oxlint-disable-next-line typescript/no-explicit-any -- a key always stands for the same Data
  checked?: Result<any, SavedProblem>;
}

/** Each revision is fetched and checked once. Revisions are random, so one that was rolled back never matches. */
export function createDocuments(): (transaction: Sql) => Promise<Documents> {
  let known = new Map<string, Document>();

  return async (db) => {
    const documents = new Map<string, Document>();
    const table = db.selectFrom('documents');
    const revisions = await table.select(['key', 'revision']).orderBy('key').execute();
    for (const { key, revision } of revisions) {
      const last = known.get(key);
      const fetch = (): Promise<Document> =>
        table.select(['revision', 'value']).where('key', '=', key).executeTakeFirstOrThrow();
      documents.set(key, last?.revision === revision ? last : await fetch());
    }
    known = documents;

    const read: Documents['read'] = (format) => {
      const document = documents.get(format.key);
      return document && (document.checked ??= readSaved(format, parseJson(document.value)));
    };
    return {
      read,
      revision: () => Array.from(documents.values(), ({ revision }) => revision).join(),

      get(format) {
        const saved = read(format);
        return saved && unwrap(saved);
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
        documents.set(format.key, { ...row, checked: ok(data) });
      },

      async remove({ key }) {
        await db.deleteFrom('documents').where('key', '=', key).execute();
        documents.delete(key);
      },
    };
  };
}
