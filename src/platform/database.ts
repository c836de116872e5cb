import type { Database } from '../state/ports.ts';
import { createIndexedDb } from './indexedDb.ts';

export function createDatabase(): Database {
  const database = createIndexedDb();
  return {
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

    ledger: async () => (await import('./ledgerStorage.ts')).createLedgerStorage(database),
    dump: database.dump,
    onChange: database.onChange,

    // Absent over plain http.
    askToPersist: async () => (await navigator.storage?.persist().catch(() => false)) ?? false,
  };
}
