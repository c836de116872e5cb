import { isReversal, readEntry, type Entry, type Numbered } from '../domain/scores/entries.ts';
import { unwrap } from '../domain/storageProblem.ts';
import { extend, type Head } from './head.ts';
import type { LedgerReader, LedgerWriter } from './storage.ts';

/** Many entries are read and written in steps, which keeps a server small and a page responsive. */
export const ENTRIES_A_STEP = 1000;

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
    const hasMore = step.length === ENTRIES_A_STEP || step.at(-1)?.stoppedEarly;
    last = hasMore ? step.at(-1)?.seq : undefined;
  }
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
  await writer.add(entries.map(recordOf));
  return head;
}
