import { fail, ok, problemOf } from '../domain/result.ts';
import { readEntry, type Entry } from '../domain/scores/entries.ts';
import { storageProblem } from '../domain/storageProblem.ts';
import type { Head } from './head.ts';
import type { Keeper } from './keeper.ts';
import type { Outcome } from './outcome.ts';
import type { LedgerReader } from './storage.ts';
import { ENTRIES_A_STEP, parseEntry } from './wholeLedger.ts';

type AnyKeeper = Pick<Keeper<unknown, LedgerReader>, 'read' | 'readStored'>;

/** How far a copy has come, in which ledger. */
export type Bookmark = Pick<Head, 'epoch' | 'length'>;

/** Reads a whole ledger without holding it up. A ledger only grows, so steps from different transactions fit together. */
export interface LedgerCopy {
  /**
   * Yields the entries that have not been read yet, each step in a transaction of its own or else all in `reader`'s.
   * It ends with `unreadable` at a damaged entry, and with `overtaken` if the ledger is replaced meanwhile.
   */
  readonly steps: (reader?: LedgerReader) => AsyncGenerator<Outcome<Entry[]>, void>;
  readonly bookmark: () => Bookmark;
}

export function createLedgerCopy(keeper: AnyKeeper): LedgerCopy {
  let bookmark: Bookmark = { epoch: '', length: 0 };

  async function readStep(reader: LedgerReader): Promise<Outcome<Entry[]>> {
    try {
      const head = await reader.head();
      if (!head) return ok([]);
      if (head.needsMigration) return fail('unreadable');
      if (bookmark.length > 0 && head.epoch !== bookmark.epoch) return fail('overtaken');
      const step = await reader.entries(bookmark.length, ENTRIES_A_STEP);
      const entries = step.map(({ entry }) => parseEntry(entry));
      bookmark = { epoch: head.epoch, length: step.at(-1)?.seq ?? bookmark.length };
      return ok(entries);
    } catch (error) {
      const problem = storageProblem(error);
      if (problem === 'unreadable' || problem === 'newer') return fail(problem);
      throw error;
    }
  }

  return {
    bookmark: () => bookmark,
    async *steps(reader) {
      // An ordinary read migrates a ledger of an earlier release, if it can be migrated.
      if (!reader) await keeper.read(async () => ok(null));
      for (;;) {
        const step = await (reader ? readStep(reader) : keeper.readStored(readStep));
        if (step.ok && step.value.length === 0) return;
        yield step;
        if (!step.ok) return;
      }
    },
  };
}

/** Whether any part of the ledger was saved by a newer version, however damaged the rest is. */
export async function isOfNewerVersion(keeper: AnyKeeper): Promise<boolean> {
  const head = await keeper.readStored(async (reader) =>
    ok(await reader.head().catch(storageProblem)),
  );
  // The kinds of entry that version 2 had are unknown today, but are not newer.
  if (!head.ok || typeof head.value !== 'object' || head.value.needsMigration) {
    return head.ok && head.value === 'newer';
  }
  for (let after: number | undefined = 0; after !== undefined;) {
    const from: number = after;
    const read = await keeper.readStored(async (reader) =>
      ok(await reader.entries(from, ENTRIES_A_STEP)),
    );
    const step = read.ok ? read.value : [];
    if (step.some(({ entry }) => problemOf(readEntry(entry)) === 'newer')) return true;
    after = step.at(-1)?.seq;
  }
  return false;
}
