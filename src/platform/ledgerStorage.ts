import { readSaved, toSaved } from '../domain/saved.ts';
import type { Entry, Numbered } from '../domain/scores/entries.ts';
import { OLD_HALL_FORMAT } from '../domain/scores/version1/savedHall.ts';
import { unwrap } from '../domain/storageProblem.ts';
import { HEAD_FORMAT, type EntryRecord } from '../ledger/head.ts';
import type { LedgerReader } from '../ledger/storage.ts';
import type { BrowserLedgerStorage, BrowserLedgerWriter } from '../state/ports.ts';
import type { IndexedDb, Transaction } from './indexedDb.ts';

const STORES = ['entries', 'rows', 'ledger', 'records'];
const HEAD = 'head';

interface Stored {
  readonly seq: number;
  /** Each tag is paired with the entry's number, so that one range of the index is one tag's entries in order. */
  readonly tags: readonly (readonly [tag: string, seq: number])[];
  /** The entry without its rows. */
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
  const rows = transaction.objectStore('rows');
  const ledger = transaction.objectStore('ledger');

  /** A batch is stored and read a change at a time, since the rows of 200 boards at once would hold up the page. */
  async function withRows({ seq, line }: Stored): Promise<unknown> {
    const inOnePiece: unknown = await rows.get(seq);
    if (inOnePiece !== undefined) return inOnePiece;
    const summary: { changes?: unknown[] } = Object(line);
    const changes: unknown[] = [];
    while (changes.length < (summary.changes?.length ?? 0)) {
      changes.push(await rows.get([seq, changes.length]));
    }
    return changes.length > 0 ? { ...summary, changes } : undefined;
  }

  return {
    async head() {
      const raw: unknown = await ledger.get(HEAD);
      if (raw !== undefined) return unwrap(readSaved(HEAD_FORMAT, raw));
      // A version 1 hall that could not be migrated is reported, and not buried under a new ledger.
      const old: unknown = await transaction.objectStore('records').get(OLD_HALL_FORMAT.key);
      if (old !== undefined) unwrap(readSaved(OLD_HALL_FORMAT, old));
      return undefined;
    },

    async entries(after, limit) {
      const found: Stored[] = await entries.getAll(IDBKeyRange.lowerBound(after + 1), limit);
      const whole: Numbered<unknown>[] = [];
      for (const stored of found) {
        whole.push({
          seq: stored.seq,
          entry: stored.hasRows ? await withRows(stored) : stored.line,
        });
      }
      return whole;
    },

    async summariesAfter(tag, after, limit) {
      const found: Stored[] = await (tag
        ? entries.index('tags').getAll(IDBKeyRange.bound([tag, after + 1], [tag, Infinity]), limit)
        : entries.getAll(IDBKeyRange.lowerBound(after + 1), limit));
      return found.map(numbered);
    },

    async summariesBefore(tag, before, limit) {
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

    async summary(id) {
      const found: Stored | undefined = await entries.index('id').get(id);
      return found && numbered(found);
    },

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

  async function putRows(seq: number, whole: Entry): Promise<unknown> {
    if (whole.kind !== 'batch') return rows.put(whole, seq);
    for (const [index, change] of whole.changes.entries()) await rows.put(change, [seq, index]);
    // A migration leaves behind the record in which version 2 had the whole entry.
    return rows.delete(seq);
  }

  const put = (added: readonly EntryRecord[]): Promise<unknown> =>
    Promise.all(
      added.map(async ({ seq, tags, summary, whole }) => {
        const stored: Stored = {
          seq,
          tags: tags.map((tag) => [tag, seq]),
          line: summary,
          hasRows: !!whole,
        };
        await entries.put(stored);
        if (whole) await putRows(seq, whole);
      }),
    );

  return {
    ...readerOf(transaction),
    record: (key) => records.get(key),
    add: put,
    rewrite: put,
    // The tags are part of each entry's record, and go when that is rewritten.
    beginRewrite: () => ledger.clear(),
    putHead: (head) => ledger.put(toSaved(HEAD_FORMAT, head), HEAD),
    putCache: (key, value) => ledger.put(value, `cache:${key}`),

    async clear() {
      for (const store of [entries, rows, ledger]) await store.clear();
      await records.delete(OLD_HALL_FORMAT.key);
      await records.delete(IDBKeyRange.bound('reversal:', 'reversal;'));
    },
  };
}
