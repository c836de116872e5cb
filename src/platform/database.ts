import type { IDBPDatabase, IDBPObjectStore } from 'idb';
import type { Database } from '../state/ports.ts';

const NAME = 'arcade-night';
const VERSION = 1;
const STORE = 'records';

export function createDatabase(): Database {
  const otherTabs = new BroadcastChannel(NAME);

  return {
    read: (work) => transact('readonly', work),

    async write(work) {
      const value = await transact('readwrite', (store) =>
        work({
          get: (key) => store.get(key),
          put: (key, record) => store.put(record, key),
          delete: (key) => store.delete(key),
          clear: () => store.clear(),
        }),
      );
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none
      otherTabs.postMessage('changed');
      return value;
    },

    dump: () =>
      connected(undefined, async (database) => {
        const stores = Array.from(database.objectStoreNames, async (name) => {
          const { store } = database.transaction(name);
          const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
          return [name, keys.map((key, index) => ({ key, value: values[index] }))] as const;
        });
        return Object.fromEntries(await Promise.all(stores));
      }),

    onChange(listener) {
      otherTabs.addEventListener('message', listener);
      return () => otherTabs.removeEventListener('message', listener);
    },

    // Absent over plain http.
    askToPersist: async () => (await navigator.storage?.persist().catch(() => false)) ?? false,
  };
}

function transact<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  work: (store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE, Mode>) => Promise<Value>,
): Promise<Value> {
  return connected(VERSION, async (database) => {
    // Strict: a change counts as saved only once it is on the disk.
    const transaction = database.transaction(STORE, mode, { durability: 'strict' });
    const working = work(transaction.store);
    const [outcome, commit] = await Promise.allSettled([
      working.catch((error: unknown) => {
        transaction.abort();
        throw error;
      }),
      transaction.done,
    ]);
    // The transaction knows the first cause, such as a full disk. Requests only see it abort.
    if (outcome.status === 'rejected' && transaction.error) throw transaction.error;
    if (outcome.status === 'fulfilled' && commit.status === 'rejected') throw commit.reason;
    return working;
  });
}

/** A connection lasts for one job, so none goes stale or holds up a newer version's upgrade. */
async function connected<Value>(
  version: number | undefined,
  job: (database: IDBPDatabase) => Promise<Value>,
): Promise<Value> {
  // Fetched on first use, since a game can be played without it.
  const { openDB } = await import('idb');
  const database = await openDB(NAME, version, {
    upgrade: (fresh) => void fresh.createObjectStore(STORE),
  });
  try {
    return await job(database);
  } finally {
    database.close();
  }
}
