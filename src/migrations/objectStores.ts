import type { IDBPTransaction } from 'idb';
import type { StoredHall } from './upgrade.ts';
import { OLD_HALL_FORMAT } from './version1/savedHall.ts';

// How earlier releases kept a hall in IndexedDB. Version 1 used `records`. Versions 2 and 3 had
// a record for each entry in `entries`, an import's rows in `rows`, and their caches in `ledger`.

export const OLD_STORES = ['entries', 'rows', 'ledger'];

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

const reversals = (): IDBKeyRange => IDBKeyRange.bound('reversal:', 'reversal;');

export async function readOldStores(
  transaction: Transaction<IDBTransactionMode>,
): Promise<StoredHall> {
  const records = transaction.objectStore('records');
  const hall: unknown = await records.get(OLD_HALL_FORMAT.key);
  if (hall !== undefined) {
    const [keys, values] = await Promise.all([
      records.getAllKeys(reversals()),
      records.getAll(reversals()),
    ]);
    const pairs = keys.map((key, index) => [key, values[index]]);
    return { records: { ...Object.fromEntries(pairs), [OLD_HALL_FORMAT.key]: hall } };
  }
  if (!transaction.objectStoreNames.contains('entries')) return { entries: [] };

  const rows = transaction.objectStore('rows');
  /** Version 2 stored an entry with its rows in one piece, and version 3 each change of a batch apart. */
  async function withRows(seq: number, line: { changes?: unknown[] }): Promise<unknown> {
    const whole: unknown = await rows.get(seq);
    if (whole !== undefined || !Array.isArray(line.changes)) return whole;
    return {
      ...line,
      changes: await Promise.all(line.changes.map((_, index) => rows.get([seq, index]))),
    };
  }
  const entries: unknown[] = [];
  for (const { seq, line, hasRows } of await transaction.objectStore('entries').getAll()) {
    entries.push(hasRows ? await withRows(seq, Object(line)) : line);
  }
  return { entries };
}

export async function clearOldStores(transaction: Transaction<'readwrite'>): Promise<void> {
  const records = transaction.objectStore('records');
  await records.delete(OLD_HALL_FORMAT.key);
  await records.delete(reversals());
  for (const name of OLD_STORES) {
    if (transaction.objectStoreNames.contains(name)) await transaction.objectStore(name).clear();
  }
}
