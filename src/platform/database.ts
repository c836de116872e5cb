import { readSaved, toSaved } from '../domain/saved.ts';
import {
  POSITION_FORMAT,
  type LogReader,
  type LogWriter,
  type PageReader,
  type PageWriter,
} from '../ledger/log.ts';
import { clearOldStores, OLD_STORES, readOldStores } from '../migrations/objectStores.ts';
import type { Database } from '../state/ports.ts';
import { dump, openIndexedDb, type Transaction } from './indexedDb.ts';

const STORES = ['pages', 'replaced-pages', 'records', ...OLD_STORES];
const NAME = 'arcade-night';

export function createDatabase(): Database {
  const otherTabs = new BroadcastChannel(NAME);
  const transact = openIndexedDb(NAME, otherTabs);
  let isPersistent: Promise<boolean> | undefined;

  return {
    ledger: {
      read: (work) => transact(STORES, 'readonly', (transaction) => work(readerOf(transaction))),
      write: (work) => transact(STORES, 'readwrite', (transaction) => work(writerOf(transaction))),
    },
    dump: () => dump(NAME),
    read: (work) => transact(['records'], 'readonly', (each) => work(each.objectStore('records'))),

    write: (work) =>
      transact(['records'], 'readwrite', (transaction) => {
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

    // Firefox asks the user, so a page asks only once. `navigator.storage` is absent over plain http.
    askToPersist: async () =>
      (await (isPersistent ??= navigator.storage?.persist().catch(() => false))) ?? false,
  };
}

function readerOf(transaction: Transaction<IDBTransactionMode>): LogReader {
  return {
    async position() {
      const raw: unknown = await transaction.objectStore('records').get(POSITION_FORMAT.key);
      return raw === undefined ? undefined : readSaved(POSITION_FORMAT, raw);
    },
    ...pageReader(transaction, 'pages'),
    replaced: pageReader(transaction, 'replaced-pages'),
    olderHall: () => readOldStores(transaction),
  };
}

function writerOf(transaction: Transaction<'readwrite'>): LogWriter {
  return {
    ...readerOf(transaction),
    ...pageWriter(transaction, 'pages'),
    replaced: pageWriter(transaction, 'replaced-pages'),
    putPosition: (position) =>
      transaction
        .objectStore('records')
        .put(toSaved(POSITION_FORMAT, position), POSITION_FORMAT.key),
    removeOlderHall: () => clearOldStores(transaction),
  };
}

function pageReader(transaction: Transaction<IDBTransactionMode>, name: string): PageReader {
  return {
    async pages(from, limit) {
      const pages = await transaction.objectStore(name).getAll(IDBKeyRange.lowerBound(from), limit);
      return pages.map(({ number, text }) => ({ number, text: String(text) }));
    },
  };
}

function pageWriter(transaction: Transaction<'readwrite'>, name: string): PageWriter {
  const store = transaction.objectStore(name);
  return {
    ...pageReader(transaction, name),
    putPage: (page) => store.put(page),
    clearPages: () => store.clear(),
  };
}
