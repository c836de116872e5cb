import { readEntry, type Entry, type Numbered } from '../domain/scores/entries.ts';
import { unwrap } from '../domain/storageProblem.ts';
import { emptyHead, extend } from './head.ts';
import type { LedgerReader, LedgerWriter } from './storage.ts';

/** Many entries are read and written in steps, which keeps a server small and a page responsive. */
const ENTRIES_A_STEP = 1000;

/** Throws for a damaged or newer entry, which abandons the transaction. */
export function parseEntry(raw: unknown): Entry {
  return unwrap(readEntry(raw));
}

/** The unchecked entries with a tag, or all of them, after a number. */
export async function* entriesInSteps(
  reader: LedgerReader,
  tag?: string,
  after = 0,
): AsyncGenerator<Numbered<unknown>[]> {
  for (let last: number | undefined = after; last !== undefined;) {
    const step = await reader.entries(tag, last, ENTRIES_A_STEP);
    yield step;
    last = step[ENTRIES_A_STEP - 1]?.seq;
  }
}

/** Replaces the ledger inside the caller's transaction. */
export async function replaceLedger(
  writer: LedgerWriter,
  epoch: string,
  entries: readonly Entry[],
): Promise<void> {
  const { head, recordOf } = extend(emptyHead(epoch));
  await writer.clear();
  for (let start = 0; start < entries.length; start += ENTRIES_A_STEP) {
    await writer.add(entries.slice(start, start + ENTRIES_A_STEP).map(recordOf));
  }
  await writer.putHead(head);
}
