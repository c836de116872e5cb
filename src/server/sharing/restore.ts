import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { RACE_FORMAT } from '../../domain/race/savedRace.ts';
import { fail, ok } from '../../domain/result.ts';
import type { Entry } from '../../domain/scores/entries.ts';
import { afterRestore, WAITING_FORMAT } from '../../domain/sharing/waiting.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { readLedger } from '../../ledger/readBackup.ts';
import { callerIn, defineView, type ServerContext } from '../context.ts';
import { putGuestScores } from './waitingList.ts';

export const RESTORE_VIEWS = {
  restore: defineView({
    query: v.object({}),
    access: 'owner',
    audience: 'role',
    answer: ({ server, hall }) =>
      ok({
        isEmpty: hall.entries.length === 0,
        /** Whether the server itself keeps the hall that a restore replaces. */
        keepsCopy: server.backups !== undefined,
        progress: server.restoreProgress,
      }),
  }),
};

export interface RestoreRequest {
  readonly device: string;
  readonly hasLeft: () => boolean;
  readonly replaces: number | undefined;
  readonly withoutCopy: boolean;
}

/** Checks an uploaded list of entries, and makes it the ledger in one transaction. A failure leaves the hall as it was. */
export async function restoreLedger(
  server: ServerContext,
  upload: readonly unknown[],
  request: RestoreRequest,
): Promise<Outcome<null>> {
  /** Between two long steps, this also lets the hall go on working. */
  async function report(progress: number): Promise<void> {
    server.restoreProgress = progress;
    await server.state.refresh();
    await setImmediate();
  }

  try {
    await report(1 / 3);
    const entries = readLedger(
      { entries: upload },
      { now: server.now(), timeZone: server.timeZone },
    );
    if (!entries.ok) return fail(entries.problem === 'newer' ? 'outdated' : 'malformed');
    await report(2 / 3);
    return await replaceHall(server, entries.value, request);
  } finally {
    await report(0);
  }
}

/** Pairings stay, and so do the waiting scores whose boards are still there. Any race ends. */
function replaceHall(
  { store, backups }: ServerContext,
  entries: readonly Entry[],
  { device, hasLeft, replaces, withoutCopy }: RestoreRequest,
): Promise<Outcome<null>> {
  return store.replace(entries, async ({ present, next, writer }) => {
    if (hasLeft()) return fail('offline');
    if (callerIn(writer, device).role !== 'owner') return fail('not-allowed');
    if (replaces !== undefined && replaces !== present?.entries.length) return fail('overtaken');
    if (present && !withoutCopy) await backups?.keepReplaced(present);

    const waiting = writer.documents.read(WAITING_FORMAT);
    await putGuestScores(writer, afterRestore(waiting?.ok ? waiting.value : [], next.settings));
    await writer.documents.remove(RACE_FORMAT);
    await writer.clearMoves();
    return ok(null);
  });
}
