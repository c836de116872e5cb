import { fail } from '../../domain/result.ts';
import { readSaved } from '../../domain/saved.ts';
import { isWellFormed } from '../../domain/scores/intents.ts';
import { ledgerFromVersion1 } from '../../domain/scores/version1/migrate.ts';
import { OLD_HALL_FORMAT, reversalFormat } from '../../domain/scores/version1/savedHall.ts';
import { runWithPauses } from '../../domain/steps.ts';
import { storageProblem } from '../../domain/storageProblem.ts';
import { viewOf } from '../../ledger/views.ts';
import { append } from '../../ledger/append.ts';
import { createKeeper } from '../../ledger/keeper.ts';
import type { Ledger } from '../../ledger/outcome.ts';
import type { LedgerStorage } from '../../ledger/storage.ts';
import { replaceLedger } from '../../ledger/wholeLedger.ts';
import type { BrowserLedgerWriter, Platform } from '../ports.ts';

/** How soon a new day shows, and a failed read is tried again. */
export const REFRESH_EVERY_MS = 5000;

const VIEWER = { role: 'attendant' } as const;

/** The hall that lies in this browser. All its tabs count as one device. */
export function connectToOwnHall(platform: Platform): Ledger {
  const { clock, database, timeZone, newId } = platform;
  const surroundings = { now: clock.now, timeZone, newId, explain: storageProblem };
  const keeper = createKeeper(upToDateStorage(platform), surroundings);
  database.onChange(() => void keeper.refresh());
  clock.every(REFRESH_EVERY_MS, () => void keeper.refresh());

  return {
    async append(id, intent) {
      if (!(await runWithPauses(isWellFormed(intent), clock.yieldToBrowser))) {
        return fail('malformed');
      }
      const request = { id, intent, at: clock.now(), device: 'browser' };
      return keeper.write((writer, ledger) => append(writer, ledger, request));
    },
    watch: (query, listener) => keeper.watch(viewOf(query, VIEWER), listener),
    read: (query) => keeper.read(viewOf(query, VIEWER).answer),
    entries: keeper.entries,
    restore: keeper.restore,
  };
}

/** Moves a version 1 hall into the ledger before first use, and tries again if that failed. */
function upToDateStorage(platform: Platform): LedgerStorage {
  const { database } = platform;
  let opening: Promise<LedgerStorage> | undefined;

  async function open(): Promise<LedgerStorage> {
    const storage = await database.ledger();
    const old = await database.read((records) => records.get(OLD_HALL_FORMAT.key));
    if (old !== undefined) await storage.write((writer) => moveVersion1(writer, platform));
    return storage;
  }

  const opened = (): Promise<LedgerStorage> =>
    (opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));

  return {
    read: async (work) => (await opened()).read(work),
    write: async (work) => (await opened()).write(work),
  };
}

/** In the caller's one transaction. A hall that cannot be read is left as it is. */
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
