import type { Entry } from '../domain/scores/entries.ts';
import { emptyHead, extend } from './head.ts';
import type { LedgerReader, LedgerWriter } from './storage.ts';

/** Many entries are read and written in steps, which keeps a server small and a page responsive. */
const ENTRIES_A_STEP = 1000;

/** The unchecked entries with a tag, or all of them, after a place. */
export async function* entriesInSteps(
  reader: LedgerReader,
  tag?: string,
  after = 0,
): AsyncGenerator<unknown[]> {
  for (let place: number | undefined = after; place !== undefined;) {
    const step = await reader.entries(tag, place, ENTRIES_A_STEP);
    yield step.map(({ entry }) => entry);
    place = step[ENTRIES_A_STEP - 1]?.seq;
  }
}

/** In the caller's transaction. */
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
