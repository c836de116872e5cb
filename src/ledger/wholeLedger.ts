import { isReversal, readEntry, type Entry } from '../domain/scores/entries.ts';
import { runAtOnce } from '../domain/steps.ts';
import { unwrap } from '../domain/storageProblem.ts';
import { extend, type Head } from './head.ts';
import type { LedgerWriter } from './storage.ts';

/** Many entries are read and written in steps, which keeps a server small and a page responsive. */
export const ENTRIES_A_STEP = 1000;

/** Throws for a damaged or newer entry, which abandons the transaction. */
export function parseEntry(raw: unknown): Entry {
  return unwrap(readEntry(raw));
}

/** Adds one step of a ledger that is being restored, and gives the head after it. */
export async function addEntries(
  writer: Pick<LedgerWriter, 'add' | 'summary'>,
  before: Head,
  entries: readonly Entry[],
): Promise<Head> {
  /** What an entry reverses is looked up, so that the earlier steps need not stay in memory. */
  async function reversedBy(entry: Entry): Promise<Entry[]> {
    const found = isReversal(entry) && (await writer.summary(entry.entry));
    const target = found && parseEntry(found.entry);
    return target ? [...(await reversedBy(target)), target] : [];
  }
  const known: Entry[] = [];
  for (const entry of entries.filter(isReversal)) known.push(...(await reversedBy(entry)));
  const { head, recordOf } = extend(before, known);
  await writer.add(entries.map((entry) => runAtOnce(recordOf(entry))));
  return head;
}
