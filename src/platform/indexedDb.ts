import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';

const VERSION = 3;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

/** Runs `work` in one transaction, which gets those of `stores` that exist. */
type Transact = <Mode extends IDBTransactionMode, Value>(
  stores: string[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
) => Promise<Value>;

/** The app's one IndexedDB database. docs/reference/formats.md describes its stores. */
export function openIndexedDb(name: string, otherTabs: BroadcastChannel): Transact {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none
  const announce = (): void => otherTabs.postMessage('changed');
  let connection: Promise<IDBPDatabase> | undefined;

  function disconnect(): void {
    void connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  }

  function connect(): Promise<IDBPDatabase> {
    return openDB(name, VERSION, {
      upgrade(database, from) {
        if (from < 1) database.createObjectStore('records');
        if (from < 3) {
          database.createObjectStore('pages', { keyPath: 'number' });
          database.createObjectStore('replaced-pages', { keyPath: 'number' });
        }
        // A tab of the version before finds out that it is outdated only when it reads again.
        announce();
      },
      blocking: disconnect,
      terminated: disconnect,
    });
  }

  return async (stores, mode, work) => {
    try {
      const database = await (connection ??= connect());
      const present = stores.filter((store) => database.objectStoreNames.contains(store));
      // Strict: a change counts as saved only once it is on the disk.
      const transaction = database.transaction(present, mode, { durability: 'strict' });
      const value = await complete(transaction, work(transaction));
      if (mode === 'readwrite') announce();
      return value;
    } catch (error) {
      disconnect();
      throw error;
    }
  };
}

/** Resolves to the work's value once it is committed. If the work throws, the transaction is aborted. */
async function complete<Value>(
  transaction: Transaction<IDBTransactionMode>,
  working: Promise<Value>,
): Promise<Value> {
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
}

/** Opens whichever version there is, so that even a newer one's data can be rescued. */
export async function dump(name: string): Promise<Record<string, unknown>> {
  const database = await openDB(name, undefined, {
    upgrade: (fresh) => void fresh.createObjectStore('records'),
  });
  const stores = Array.from(database.objectStoreNames, async (storeName) => {
    const { store } = database.transaction(storeName);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return [storeName, keys.map((key, index) => ({ key, value: values[index] }))] as const;
  });
  return Object.fromEntries(await Promise.all(stores).finally(() => database.close()));
}
