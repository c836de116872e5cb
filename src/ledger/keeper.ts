import { fail, ok } from '../domain/result.ts';
import { serialQueue } from '../domain/serialQueue.ts';
import { createCaches } from './caches.ts';
import { emptyHead, type Head } from './head.ts';
import type { HallProblem, Outcome } from './outcome.ts';
import { takeSnapshot, type Snapshot } from './snapshot.ts';
import type { LedgerReader, LedgerStorage, LedgerWriter } from './storage.ts';

export interface KeeperOptions {
  readonly now: () => number;
  /** This machine's time zone, which a hall uses until its first entry fixes one. */
  readonly timeZone: string;
  readonly newId: () => string;
  readonly problemOfError: (error: unknown) => HallProblem;
  /** Resolves to whether a failed transaction should be tried again. Others run while it waits. */
  readonly waitToRetry?: (error: unknown, attempts: number) => Promise<boolean>;
}

export interface WriteTransaction<Writer = LedgerWriter> {
  readonly writer: Writer;
  /** The ledger as it is now, with what this transaction has appended so far. */
  readonly snapshot: () => Promise<Snapshot>;
}

/** Runs transactions on one ledger, in a tab or a server process. Several keepers can share a storage. */
export interface Keeper<Writer, Reader> extends Pick<KeeperOptions, 'problemOfError'> {
  readonly read: <Value>(
    work: (ledger: Snapshot, reader: Reader) => Promise<Outcome<Value>>,
  ) => Promise<Outcome<Value>>;
  /** Reads without a snapshot, and so works on a damaged ledger too. */
  readonly readStored: <Value>(
    work: (reader: Reader) => Promise<Outcome<Value>>,
  ) => Promise<Outcome<Value>>;
  /** Commits only if the work succeeds. A failure, returned or thrown, rolls everything back. */
  readonly write: <Value>(
    work: (transaction: WriteTransaction<Writer>) => Promise<Outcome<Value>>,
  ) => Promise<Outcome<Value>>;
  /** A write resolves only once the listener has finished, whether or not it was committed. */
  readonly afterWrite: (listener: () => Promise<void>) => void;
  /** Resolves when the transactions that are queued now have ended. */
  readonly idle: () => Promise<void>;
}

/** A storage rolls back when its work throws, so a returned failure is thrown as this. */
class Rollback extends Error {
  constructor(readonly problem: HallProblem) {
    super(problem);
  }
}

/** Abandons a transaction that has met the ledger of an earlier release. */
class NeedsMigration extends Error {}

export function createKeeper<Writer extends LedgerWriter, Reader extends LedgerReader>(
  storage: LedgerStorage<Writer, Reader>,
  { now, timeZone, newId, problemOfError, waitToRetry }: KeeperOptions,
): Keeper<Writer, Reader> {
  // Transactions run one at a time, because they share the caches in memory.
  const enqueue = serialQueue();
  const listeners: (() => Promise<void>)[] = [];
  let caches = createCaches('');
  let isSavingCaches = false;

  const run = <Value>(job: () => Promise<Outcome<Value>>, attempts = 1): Promise<Outcome<Value>> =>
    enqueue(() => job().catch((error: unknown) => migrateAndRetry(error, job))).catch(
      async (error: unknown) => {
        if (error instanceof Rollback) return fail(error.problem);
        const shouldRetry = await waitToRetry?.(error, attempts);
        return shouldRetry ? run(job, attempts + 1) : fail(problemOfError(error));
      },
    );

  async function migrateAndRetry<Value>(error: unknown, job: () => Promise<Value>): Promise<Value> {
    if (!(error instanceof NeedsMigration)) throw error;
    const { migrateLedger } = await import('./migration.ts');
    await storage.write(async (writer) => {
      // Another tab or process may have been quicker.
      if ((await writer.head())?.needsMigration) await migrateLedger(writer, newId());
    });
    return job();
  }

  async function snapshotOf(reader: LedgerReader): Promise<Snapshot> {
    const head = await headOf(reader);
    if (head.epoch !== caches.epoch) caches = createCaches(head.epoch);
    return takeSnapshot(reader, head, caches, { now: now(), timeZone });
  }

  /** A failure to save the caches is ignored, since it only makes the next opening slower. */
  async function saveCaches(writer: Writer): Promise<Outcome<null>> {
    if ((await writer.head())?.epoch === caches.epoch) await caches.save(writer);
    return ok(null);
  }

  const write: Keeper<Writer, Reader>['write'] = async (work) => {
    let committedLength = Infinity;
    const outcome = await run(() =>
      storage
        .write(async (writer) => {
          const snapshot = async (): Promise<Snapshot> => {
            const ledger = await snapshotOf(writer);
            committedLength = Math.min(committedLength, ledger.head.length);
            return ledger;
          };
          const result = await work({ writer, snapshot });
          if (!result.ok) throw new Rollback(result.problem);
          return result;
        })
        .catch((error: unknown) => {
          caches.forgetAfter(committedLength);
          throw error;
        }),
    );
    await Promise.all(listeners.map((listener) => listener()));
    return outcome;
  };

  return {
    write,
    problemOfError,
    idle: () => enqueue(async () => {}),
    afterWrite: (listener) => void listeners.push(listener),

    async read(work) {
      const outcome = await run(() =>
        storage.read(async (reader) => work(await snapshotOf(reader), reader)),
      );
      if (caches.isSaveDue() && !isSavingCaches) {
        isSavingCaches = true;
        void run(() => storage.write(saveCaches)).then(() => (isSavingCaches = false));
      }
      return outcome;
    },

    readStored: (work) => run(() => storage.read(work)),
  };
}

async function headOf(reader: LedgerReader): Promise<Head> {
  const head = (await reader.head()) ?? emptyHead('');
  if (head.needsMigration) throw new NeedsMigration();
  return head;
}
