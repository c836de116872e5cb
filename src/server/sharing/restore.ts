import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { RACE_FORMAT } from '../../domain/race/savedRace.ts';
import { fail, ok } from '../../domain/result.ts';
import type { Format } from '../../domain/saved.ts';
import { readLedger } from '../../domain/scores/readLedger.ts';
import { afterRestore, WAITING_FORMAT } from '../../domain/sharing/waiting.ts';
import { everyEntry } from '../../ledger/dependencies.ts';
import { emptyHead, type Head } from '../../ledger/head.ts';
import type { WriteTransaction } from '../../ledger/keeper.ts';
import { isOfNewerVersion } from '../../ledger/ledgerCopy.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { addEntries } from '../../ledger/wholeLedger.ts';
import { callerIn, defineView, storedDocument, type ServerContext } from '../context.ts';
import type { HallWriter } from '../database/storage.ts';
import type { BackupFile } from './backups.ts';
import { newSecret } from './secrets.ts';
import type { Upload } from './upload.ts';
import { putGuestScores } from './waitingList.ts';

/** The restore that has the spare tables. A later one takes them over, so one that has hung blocks nobody. */
const RESTORE_FORMAT = {
  key: 'restore',
  version: 1,
  schema: v.object({ id: v.string(), progress: v.number() }),
} satisfies Format<unknown>;

export const RESTORE_VIEWS = {
  restore: defineView({
    query: v.object({}),
    access: 'owner',
    audience: 'role',
    dependsOn: [storedDocument(RESTORE_FORMAT), everyEntry],
    answer: async ({ server, ledger, reader }) =>
      ok({
        isEmpty: ledger.head.length === 0,
        /** Whether the server itself keeps the hall that a restore replaces. */
        keepsCopy: server.backups !== undefined,
        /** How far a restore has come, from 0 to 1. It is 0 while none is under way. */
        progress: (await reader.documents.get(RESTORE_FORMAT))?.progress ?? 0,
      }),
  }),
};

export interface RestoreRequest {
  readonly device: string;
  readonly hasLeft: () => boolean;
  readonly replaces: number | undefined;
  readonly withoutCopy: boolean;
}

type Transaction = WriteTransaction<HallWriter>;

/** Runs one transaction of a restore. */
type Step = <Value>(
  work: (transaction: Transaction) => Promise<Outcome<Value>>,
) => Promise<Outcome<Value>>;

/**
 * Replaces the ledger. The new one is loaded into the spare tables in many short transactions, between which
 * the hall goes on working, and a last one swaps the two. A failure at any point leaves the hall as it was.
 */
export async function restoreLedger(
  server: ServerContext,
  upload: Upload,
  request: RestoreRequest,
): Promise<Outcome<null>> {
  const { keeper, backups } = server;
  const id = newSecret();

  const asOwner: Step = (work) =>
    keeper.write(async (transaction) => {
      if (request.hasLeft()) return fail('offline');
      const { role } = await callerIn(transaction.writer, request.device);
      return role === 'owner' ? work(transaction) : fail('not-allowed');
    });
  const step = stepOf(server, id, asOwner);

  async function restore(copy: BackupFile | undefined): Promise<Outcome<null>> {
    const copied = await copy?.catchUp();
    if (copied && !copied.ok) return copied;
    if (!copy && (await isOfNewerVersion(keeper))) return fail('newer');
    const loaded = await load(id, upload, step);
    if (!loaded.ok) return loaded;

    return step(async (transaction) => {
      const { replaces } = request;
      const { writer } = transaction;
      if (replaces !== undefined && replaces !== ((await writer.head())?.length ?? 0)) {
        return fail('overtaken');
      }
      // The copy takes in the scores that came meanwhile, and nothing can come between that and the swap.
      const caughtUp = await copy?.catchUp(writer);
      if (caughtUp && !caughtUp.ok) return caughtUp;
      if (copy && copy.bookmark().length > 0) await backups?.keepReplaced(copy);
      return swap(transaction, loaded.value);
    });
  }

  const claimed = await asOwner(async ({ writer }) =>
    ok(await writer.documents.put(RESTORE_FORMAT, { id, progress: 0 })),
  );
  if (!claimed.ok) return claimed;
  const copy = request.withoutCopy ? undefined : await backups?.begin();
  try {
    return await restore(copy);
  } finally {
    await copy?.close();
    void release(server, id);
  }
}

/** Gives steps that run only while the server is open and the restore `id` still has the spare tables. */
function stepOf({ stopping }: ServerContext, id: string, write: Step): Step {
  return async (work) => {
    await setImmediate();
    if (stopping.aborted) return fail('offline');
    return write(async (transaction) => {
      const holder = await transaction.writer.documents.get(RESTORE_FORMAT);
      return holder?.id === id ? work(transaction) : fail('overtaken');
    });
  };
}

async function emptySpare(step: Step): Promise<Outcome<unknown>> {
  for (;;) {
    const deleted = await step(async ({ writer }) => ok(await (await writer.spare()).clearSome()));
    if (!deleted.ok || !deleted.value) return deleted;
  }
}

/** Checks the upload and writes it to the spare tables. Its epoch is the restore's id. */
async function load(id: string, upload: Upload, step: Step): Promise<Outcome<Head>> {
  const emptied = await emptySpare(step);
  if (!emptied.ok) return emptied;
  let head = emptyHead(id);
  for (const entries of readLedger(upload.steps)) {
    if (!entries.ok) return fail(entries.problem === 'newer' ? 'outdated' : 'malformed');
    if (entries.value.length === 0) {
      await setImmediate();
      continue;
    }
    const before = head;
    const added = await step(async ({ writer }) => {
      await writer.documents.put(RESTORE_FORMAT, { id, progress: upload.share() });
      return ok(await addEntries(await writer.spare(), before, entries.value));
    });
    if (!added.ok) return added;
    head = added.value;
  }
  return ok(head);
}

/** Pairings stay, and so do the waiting scores whose boards are still there. Any race ends. */
async function swap({ writer, snapshot }: Transaction, head: Head): Promise<Outcome<null>> {
  const { documents } = writer;
  await writer.swapLedgers(head);
  const waiting = await documents.get(WAITING_FORMAT).catch(() => undefined);
  await putGuestScores(writer, afterRestore(waiting ?? [], (await snapshot()).hall));
  await documents.put(RESTORE_FORMAT, { id: head.epoch, progress: 0 });
  await documents.remove(RACE_FORMAT);
  await writer.clearMoves();
  return ok(null);
}

/** Frees the space of the hall that was replaced, or of a restore that failed. The next restore would do so too. */
async function release(server: ServerContext, id: string): Promise<void> {
  const step = stepOf(server, id, server.keeper.write);
  await emptySpare(step);
  await step(async ({ writer }) => ok(await writer.documents.remove(RESTORE_FORMAT)));
}
