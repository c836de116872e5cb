import { readSaved, toSaved } from '../domain/saved.ts';
import { POSITION_FORMAT, type LogReader, type LogWriter } from '../ledger/log.ts';
import type { HallStorage } from '../ledger/store.ts';
import { clearOldStores, OLD_STORES, readOldStores } from '../migrations/objectStores.ts';
import type { Database } from '../state/ports.ts';
import { createIndexedDb, type IndexedDb, type Transaction } from './indexedDb.ts';

const STORES = ['pages', 'records', ...OLD_STORES];
const NAME = 'arcade-night';

export function createDatabase(): Database {
  const otherTabs = new BroadcastChannel(NAME);
  const database = createIndexedDb(NAME, otherTabs);

  return {
    ledger: createLedgerStorage(database),
    dump: database.dump,
    read: (work) => database.read(['records'], (each) => work(each.objectStore('records'))),

    write: (work) =>
      database.write(['records'], (transaction) => {
        const store = transaction.objectStore('records');
        return work({
          get: (key) => store.get(key),
          put: (key, record) => store.put(record, key),
          delete: (key) => store.delete(key),
        });
      }),

    onChange(listener) {
      otherTabs.addEventListener('message', listener);
      return () => otherTabs.removeEventListener('message', listener);
    },

    // `navigator.storage` is absent over plain http.
    askToPersist: async () => (await navigator.storage?.persist().catch(() => false)) ?? false,
  };
}

function createLedgerStorage(database: IndexedDb): HallStorage {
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
