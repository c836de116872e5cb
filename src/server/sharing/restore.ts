import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { RACE_FORMAT } from '../../domain/race/savedRace.ts';
import { fail, ok } from '../../domain/result.ts';
import type { Entry } from '../../domain/scores/entries.ts';
import {
  afterRestore,
  isWaiting,
  WAITING_FORMAT,
  withStatus,
} from '../../domain/sharing/waiting.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { readLedger } from '../../ledger/readBackup.ts';
import {
  callerIn,
  currentCaller,
  defineRequest,
  defineView,
  type ServerContext,
} from '../context.ts';
import { putGuestScores } from './waitingList.ts';

export const RESTORE_VIEWS = {
  restore: defineView({
    query: v.object({}),
    access: 'owner',
    audience: 'role',
    answer: ({ server, hall }) =>
      ok({ isEmpty: hall.entries.length === 0, progress: server.restoreProgress }),
  }),

  storage: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    answer: ({ isDataGone }) => ok({ isDataGone }),
  }),
};

export const RESTORE_REQUESTS = {
  'undo-restore': defineRequest({
    fields: v.object({ id: v.string() }),
    async handle(server, device, { id }) {
      const caller = await currentCaller(server, device, 'owner');
      if (!caller.ok) return caller;
      const entries = await server.store.replacedBy(id);
      return entries.ok ? replaceHall(server, entries.value, { device, undoes: id }) : entries;
    },
  }),
};

/** The guests' scores that waited in the hall which the last restore replaced. */
const REPLACED_WAITING_FORMAT = { ...WAITING_FORMAT, key: 'replaced-waiting' };

interface RestoreRequest {
  readonly device: string;
  readonly hasLeft?: () => boolean;
  readonly replaces?: number | undefined;
  readonly withoutCopy?: boolean;
  /** The id of the restore that this one undoes. */
  readonly undoes?: string;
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
    const entries = readLedger({ entries: upload }, { now: server.now(), timeZone: 'UTC' });
    if (!entries.ok) return fail(entries.problem === 'newer' ? 'outdated' : 'malformed');
    await report(2 / 3);
    return await replaceHall(server, entries.value, request);
  } finally {
    await report(0);
  }
}

/** Pairings stay, and so do the waiting scores whose boards are still there. Any race ends. */
function replaceHall(
  { store, backups, problemOfError }: ServerContext,
  entries: readonly Entry[],
  { device, hasLeft, replaces, withoutCopy, undoes }: RestoreRequest,
): Promise<Outcome<null>> {
  return store.replace(entries, async ({ present, next, writer }) => {
    if (hasLeft?.()) return fail('offline');
    if (callerIn(writer, device).role !== 'owner') return fail('not-allowed');
    if (!present && !withoutCopy) return fail('unreadable');
    if (replaces !== undefined && replaces !== present?.entries.length) return fail('overtaken');
    if (undoes !== undefined && undoes !== present?.generation) return fail('overtaken');
    // The database keeps this hall too, so a folder that cannot be written is only reported.
    if (present && !withoutCopy) await backups?.keepReplaced(present).catch(problemOfError);

    const [list = [], earlier = []] = [WAITING_FORMAT, REPLACED_WAITING_FORMAT].map((format) => {
      const saved = writer.documents.read(format);
      return saved?.ok ? saved.value : [];
    });
    await writer.documents.put(REPLACED_WAITING_FORMAT, list.filter(isWaiting));
    const waiting = undoes === undefined ? list : withStatus(list, earlier, 'waiting');
    await putGuestScores(writer, afterRestore(waiting, next.settings));
    await writer.documents.remove(RACE_FORMAT);
    await writer.clearMoves();
    return ok(null);
  });
}
