import { readSaved, toSaved } from '../domain/saved.ts';
import { POSITION_FORMAT, type LogReader, type LogWriter } from '../ledger/log.ts';
import type { HallStorage } from '../ledger/store.ts';
import { clearOldStores, OLD_STORES, readOldStores } from '../migrations/objectStores.ts';
import type { IndexedDb, Transaction } from './indexedDb.ts';

const STORES = ['pages', 'records', ...OLD_STORES];

export function createLedgerStorage(database: IndexedDb): HallStorage {
  return {
    read: (work) => database.read(STORES, (transaction) => work(readerOf(transaction))),
    write: (work) => database.write(STORES, (transaction) => work(writerOf(transaction))),
  };
}

function readerOf(transaction: Transaction<IDBTransactionMode>): LogReader {
  return {
    async position() {
      const raw: unknown = await transaction.objectStore('records').get(POSITION_FORMAT.key);
      return raw === undefined ? undefined : readSaved(POSITION_FORMAT, raw);
    },
    async pages(from, limit) {
      const pages = await transaction
        .objectStore('pages')
        .getAll(IDBKeyRange.lowerBound(from), limit);
      return pages.map(({ number, text }) => ({ number, text: String(text) }));
    },
    olderHall: () => readOldStores(transaction),
  };
}

function writerOf(transaction: Transaction<'readwrite'>): LogWriter {
  const pages = transaction.objectStore('pages');
  return {
    ...readerOf(transaction),
    putPage: (page) => pages.put(page),
    putPosition: (position) =>
      transaction
        .objectStore('records')
        .put(toSaved(POSITION_FORMAT, position), POSITION_FORMAT.key),
    clear: () => Promise.all([pages.clear(), clearOldStores(transaction)]),
  };
}
