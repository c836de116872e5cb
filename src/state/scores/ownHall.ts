import { fail, ok } from '../../domain/result.ts';
import { readSaved } from '../../domain/saved.ts';
import type { Entry } from '../../domain/scores/entries.ts';
import { isWellFormed } from '../../domain/scores/intents.ts';
import { ledgerFromVersion1 } from '../../domain/scores/version1/migrate.ts';
import { OLD_HALL_FORMAT, reversalFormat } from '../../domain/scores/version1/savedHall.ts';
import { runWithPauses } from '../../domain/steps.ts';
import { storageProblem } from '../../domain/storageProblem.ts';
import { append } from '../../ledger/append.ts';
import { emptyHead } from '../../ledger/head.ts';
import { createKeeper } from '../../ledger/keeper.ts';
import { createLedgerCopy, isOfNewerVersion } from '../../ledger/ledgerCopy.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { parseQuery } from '../../ledger/view.ts';
import { LEDGER_VIEWS } from '../../ledger/views.ts';
import { createWatchers } from '../../ledger/watchers.ts';
import { addEntries, ENTRIES_A_STEP } from '../../ledger/wholeLedger.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { BrowserLedgerStorage, BrowserLedgerWriter, Platform } from '../ports.ts';

/** Watches are refreshed this often, so that a new day shows and a failed read is tried again. */
export const REFRESH_EVERY_MS = 5000;

const caller = { role: 'owner' } as const;

// oxlint-disable-next-line typescript/no-explicit-any -- the query or request settles each answer's type
type Answered = Promise<Outcome<any>>;

/** The hall that lies in this browser. All its tabs count as one device, and it refuses what needs a server. */
export function connectToOwnHall(platform: Platform): HallConnection {
  const { clock, database, timeZone, newId } = platform;
  const options = { now: clock.now, timeZone, newId, problemOfError: storageProblem };
  const keeper = createKeeper(upToDateStorage(platform), options);
  const watchers = createWatchers(keeper);
  database.onChange(() => void watchers.refresh());
  clock.every(REFRESH_EVERY_MS, () => void watchers.refresh());

  return {
    now: clock.now,
    pair: async () => fail('bad-link'),
    sendPhoto: async () => fail('malformed'),
    photo: async () => fail('malformed'),

    async entries() {
      const entries: Entry[] = [];
      for await (const step of createLedgerCopy(keeper).steps()) {
        if (!step.ok) return step;
        entries.push(...step.value);
      }
      return ok(entries);
    },

    async restore(entries, { replaces, onProgress } = {}) {
      if (await isOfNewerVersion(keeper)) return fail('newer');
      return keeper.write(async ({ writer }) => {
        const hasChanged =
          replaces !== undefined && replaces !== ((await writer.head())?.length ?? 0);
        if (hasChanged) return fail('overtaken');
        return ok(await replaceLedger(writer, newId(), entries, onProgress));
      });
    },

    async send(request): Answered {
      if (request.type !== 'append') return fail('malformed');
      const { id, intent } = request;
      const isValid = await runWithPauses(isWellFormed(intent), clock.yieldToBrowser);
      if (!isValid) return fail('malformed');
      const entry = { id, intent, at: clock.now(), device: 'browser', ...caller };
      return keeper.write((transaction) => append(transaction, entry));
    },

    async read(query): Answered {
      const view = parseQuery(LEDGER_VIEWS, query);
      return view.ok ? keeper.read((ledger) => view.value.answer({ ledger, caller })) : view;
    },

    watch(query, listener) {
      const view = parseQuery(LEDGER_VIEWS, query);
      return watchers.add({
        revision: async (ledger) => (view.ok ? view.value.revision({ ledger, caller }) : ''),
        answer: async (ledger): Answered =>
          view.ok ? view.value.answer({ ledger, caller }) : view,
        listener,
      });
    },
  };
}

/** Moves a version 1 hall into the ledger before first use, and tries again if that failed. */
function upToDateStorage(platform: Platform): BrowserLedgerStorage {
  const { database } = platform;
  let opening: Promise<BrowserLedgerStorage> | undefined;

  async function open(): Promise<BrowserLedgerStorage> {
    const storage = await database.ledger();
    const old = await database.read((records) => records.get(OLD_HALL_FORMAT.key));
    if (old !== undefined) await storage.write((writer) => moveVersion1(writer, platform));
    return storage;
  }

  const opened = (): Promise<BrowserLedgerStorage> =>
    (opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));

  return {
    read: async (work) => (await opened()).read(work),
    write: async (work) => (await opened()).write(work),
  };
}

/** Migrates a version 1 hall inside the caller's transaction. A hall that cannot be read is left as it is. */
async function moveVersion1(writer: BrowserLedgerWriter, platform: Platform): Promise<void> {
  const old = readSaved(OLD_HALL_FORMAT, await writer.record(OLD_HALL_FORMAT.key));
  if (!old.ok) return;
  const keys = old.value.history.map(({ id }) => reversalFormat(id).key);
  const reversals = new Map(
    await Promise.all(keys.map(async (key) => [key, await writer.record(key)] as const)),
  );
  const { clock, timeZone, newId } = platform;
  const record = (key: string): unknown => reversals.get(key);
  const entries = ledgerFromVersion1(old.value, { now: clock.now(), timeZone, record });
  await replaceLedger(writer, newId(), entries);
}

async function replaceLedger(
  writer: BrowserLedgerWriter,
  epoch: string,
  entries: readonly Entry[],
  onProgress?: (share: number) => void,
): Promise<null> {
  let head = emptyHead(epoch);
  await writer.clear();
  while (head.length < entries.length) {
    head = await addEntries(writer, head, entries.slice(head.length, head.length + ENTRIES_A_STEP));
    onProgress?.(head.length / entries.length);
  }
  await writer.putHead(head);
  return null;
}
