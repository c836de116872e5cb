import { readSaved, toSaved } from '../domain/saved.ts';
import { OLD_HALL_FORMAT } from '../domain/scores/version1/savedHall.ts';
import { unwrap } from '../domain/storageProblem.ts';
import { HEAD_FORMAT } from '../ledger/head.ts';
import type { LedgerReader, Numbered } from '../ledger/storage.ts';
import type { BrowserLedgerStorage, BrowserLedgerWriter } from '../state/ports.ts';
import type { IndexedDb, Transaction } from './indexedDb.ts';

const STORES = ['entries', 'rows', 'ledger', 'records'];
const HEAD = 'head';

interface Stored {
  readonly seq: number;
  /** Each tag is paired with the entry's number, so that one range of the index is one tag's entries in order. */
  readonly tags: readonly (readonly [tag: string, seq: number])[];
  readonly line: unknown;
  readonly hasRows: boolean;
}

export function createLedgerStorage(database: IndexedDb): BrowserLedgerStorage {
  return {
    read: (work) => database.read(STORES, (transaction) => work(readerOf(transaction))),
    write: (work) => database.write(STORES, (transaction) => work(writerOf(transaction))),
  };
}

function readerOf(transaction: Transaction<IDBTransactionMode>): LedgerReader {
  const entries = transaction.objectStore('entries');
  const ledger = transaction.objectStore('ledger');

  return {
    async head() {
      // A version 1 hall that could not be migrated is read as the head, so that it is reported.
      const raw =
        (await ledger.get(HEAD)) ??
        (await transaction.objectStore('records').get(OLD_HALL_FORMAT.key));
      return raw === undefined ? undefined : unwrap(readSaved(HEAD_FORMAT, raw));
    },

    async entries(tag, after, limit) {
      const found: Stored[] = await (tag
        ? entries.index('tags').getAll(IDBKeyRange.bound([tag, after + 1], [tag, Infinity]), limit)
        : entries.getAll(IDBKeyRange.lowerBound(after + 1), limit));
      const rows = transaction.objectStore('rows');
      return Promise.all(
        found.map(async ({ seq, line, hasRows }) => ({
          seq,
          entry: hasRows ? await rows.get(seq) : line,
        })),
      );
    },

    async lines(tag, before, limit) {
      if (!tag) {
        const found: Stored[] = await entries.getAll(IDBKeyRange.bound(before - limit, before - 1));
        return found.map(numbered).toReversed();
      }
      const lines: Numbered<unknown>[] = [];
      const range = IDBKeyRange.bound([tag, -1], [tag, before - 1]);
      for await (const { value } of entries.index('tags').iterate(range, 'prev')) {
        if (lines.push(numbered(value)) === limit) break;
      }
      return lines;
    },

    line: async (id) => (await entries.index('id').get(id))?.line,
    cache: (key) => ledger.get(`cache:${key}`),
  };
}

function numbered({ seq, line }: Stored): Numbered<unknown> {
  return { seq, entry: line };
}

function writerOf(transaction: Transaction<'readwrite'>): BrowserLedgerWriter {
  const entries = transaction.objectStore('entries');
  const rows = transaction.objectStore('rows');
  const ledger = transaction.objectStore('ledger');
  const records = transaction.objectStore('records');

  return {
    ...readerOf(transaction),
    record: (key) => records.get(key),

    add: (added) =>
      Promise.all(
        added.map(async ({ seq, tags, line, whole }) => {
          const stored: Stored = {
            seq,
            tags: tags.map((tag) => [tag, seq]),
            line,
            hasRows: !!whole,
          };
          await entries.add(stored);
          if (whole) await rows.add(whole, seq);
        }),
      ),

    putHead: (head) => ledger.put(toSaved(HEAD_FORMAT, head), HEAD),
    putCache: (key, value) => ledger.put(value, `cache:${key}`),

    async clear() {
      for (const store of [entries, rows, ledger]) await store.clear();
      await records.delete(OLD_HALL_FORMAT.key);
      await records.delete(IDBKeyRange.bound('reversal:', 'reversal;'));
    },
  };
}
