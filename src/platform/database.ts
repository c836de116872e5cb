import type { Database, RecordReader } from '../state/ports.ts';
import type { IndexedDb } from './indexedDb.ts';

const NAME = 'arcade-night';
const NO_RECORDS: RecordReader = { get: async () => undefined };

/** A first visit has nothing to read, so the code for IndexedDB is fetched only once it is needed. */
export function createDatabase(): Database {
  const otherTabs = new BroadcastChannel(NAME);
  let loading: Promise<IndexedDb> | undefined;
  const load = (): Promise<IndexedDb> =>
    (loading ??= import('./indexedDb.ts').then((code) => code.createIndexedDb(NAME, otherTabs)));

  return {
    prepare: () => void load().catch(() => {}),

    async read(work) {
      if (!loading && (await isAbsent())) return work(NO_RECORDS);
      return (await load()).read(['records'], (each) => work(each.objectStore('records')));
    },

    write: async (work) =>
      (await load()).write(['records'], (transaction) => {
        const store = transaction.objectStore('records');
        return work({
          get: (key) => store.get(key),
          put: (key, record) => store.put(record, key),
          delete: (key) => store.delete(key),
        });
      }),

    async ledger() {
      const [code, database] = await Promise.all([import('./ledgerStorage.ts'), load()]);
      return code.createLedgerStorage(database);
    },

    dump: async () => (await load()).dump(),

    onChange(listener) {
      otherTabs.addEventListener('message', listener);
      return () => otherTabs.removeEventListener('message', listener);
    },

    // `navigator.storage` is absent over plain http.
    askToPersist: async () => (await navigator.storage?.persist().catch(() => false)) ?? false,
  };
}

/** Firefox before 126 cannot list its databases, so there the database counts as present. */
async function isAbsent(): Promise<boolean> {
  return (await indexedDB.databases?.())?.every(({ name }) => name !== NAME) ?? false;
}
