import type { Database } from '../state/ports.ts';
import { createIndexedDb } from './indexedDb.ts';
import { createLedgerStorage } from './ledgerStorage.ts';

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
