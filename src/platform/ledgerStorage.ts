import { OLD_HALL_FORMAT } from '../domain/scores/version1/savedHall.ts';
import type { LedgerReader, Numbered } from '../ledger/storage.ts';
import type { OwnLedgerStorage, OwnLedgerWriter } from '../state/ports.ts';
import type { IndexedDb, Transaction } from './indexedDb.ts';

const STORES = ['entries', 'rows', 'ledger', 'records'];
const HEAD = 'head';

/** A restore lets the page answer input after each of these. */
const RECORDS_A_STEP = 500;

interface Stored {
  readonly seq: number;
  /** Each with the place, so that one range of the index is one tag's entries in order. */
  readonly tags: readonly (readonly [tag: string, seq: number])[];
  readonly line: unknown;
  readonly hasRows: boolean;
}

export function createLedgerStorage(database: IndexedDb): OwnLedgerStorage {
  return {
    read: (work) => database.read(STORES, (transaction) => work(readerOf(transaction))),
    write: (work) => database.write(STORES, (transaction) => work(writerOf(transaction))),
  };
}

function readerOf(transaction: Transaction<IDBTransactionMode>): LedgerReader {
  const entries = transaction.objectStore('entries');
  const ledger = transaction.objectStore('ledger');

  return {
    // A version 1 hall that could not be moved stands in, so that it is reported and not buried.
    head: async () =>
      (await ledger.get(HEAD)) ?? transaction.objectStore('records').get(OLD_HALL_FORMAT.key),

    async entries(tag, after) {
      const found: Stored[] = await (tag
        ? entries.index('tags').getAll(IDBKeyRange.bound([tag, after + 1], [tag, Infinity]))
        : entries.getAll(IDBKeyRange.lowerBound(after + 1)));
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

function writerOf(transaction: Transaction<'readwrite'>): OwnLedgerWriter {
  const entries = transaction.objectStore('entries');
  const rows = transaction.objectStore('rows');
  const ledger = transaction.objectStore('ledger');
  const records = transaction.objectStore('records');

  return {
    ...readerOf(transaction),
    record: (key) => records.get(key),

    async add(added, head) {
      for (let start = 0; start < added.length; start += RECORDS_A_STEP) {
        const step = added.slice(start, start + RECORDS_A_STEP).map(async (record) => {
          const { seq, tags, line, whole } = record;
          const stored: Stored = {
            seq,
            tags: tags.map((tag) => [tag, seq]),
            line,
            hasRows: !!whole,
          };
          await entries.add(stored);
          if (whole) await rows.add(whole, seq);
        });
        await Promise.all(step);
      }
      await ledger.put(head, HEAD);
    },

    putCache: (key, value) => ledger.put(value, `cache:${key}`),

    async clear() {
      for (const store of [entries, rows, ledger]) await store.clear();
      await records.delete(OLD_HALL_FORMAT.key);
      await records.delete(IDBKeyRange.bound('reversal:', 'reversal;'));
    },
  };
}
