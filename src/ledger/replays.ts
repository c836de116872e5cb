import { readWith } from '../domain/saved.ts';
import { readEntry, type Entry } from '../domain/scores/entries.ts';
import { unwrap } from '../domain/storageProblem.ts';
import type { Head } from './head.ts';
import { cacheSchema, VOIDS, type Projection } from './projections.ts';
import type { LedgerReader, LedgerWriter } from './storage.ts';
import { entriesInSteps } from './wholeLedger.ts';

/** Opening a board replays at most about this many entries on top of its cache. */
const SAVE_AFTER_ENTRIES = 100;

interface Progress<State> {
  readonly projection: Projection<State>;
  state: State;
  /** The place in the ledger up to which `state` is right. */
  seq: number;
  /** How many entries it is ahead of the stored cache. */
  unsaved: number;
}

/** The projections of one epoch, in memory. */
export interface Replays {
  readonly epoch: string;
  readonly current: <State>(
    reader: LedgerReader,
    head: Head,
    projection: Projection<State>,
  ) => Promise<State>;
  /** Drops what has taken in entries beyond this length, since those were rolled back. */
  readonly forgetAfter: (length: number) => void;
  readonly hasCachesDue: () => boolean;
  readonly saveCaches: (writer: LedgerWriter) => Promise<void>;
}

export function createReplays(epoch: string): Replays {
  // oxlint-disable-next-line typescript/no-explicit-any -- a key always stands for the same State
  const known = new Map<string, Progress<any>>();
  const due = (): Progress<unknown>[] =>
    [...known.values()].filter(({ unsaved }) => unsaved >= SAVE_AFTER_ENTRIES);

  async function current<State>(
    reader: LedgerReader,
    head: Head,
    projection: Projection<State>,
  ): Promise<State> {
    const { key, tag } = projection;
    const held: Progress<State> | undefined = known.get(key);
    const progress =
      held && isUsable(head, projection, { terms: held.projection.terms, seq: held.seq })
        ? held
        : await resume(reader, head, projection);

    if (progress.seq < (head.changed[tag] ?? 0)) {
      // Forgotten meanwhile, so that a read that fails halfway leaves no state that is half advanced.
      known.delete(key);
      const undone = key === VOIDS.key ? undefined : (await current(reader, head, VOIDS)).undone;
      for await (const step of entriesInSteps(reader, tag, progress.seq)) {
        const entries = step.map(parseEntry).filter(({ id }) => !undone?.has(id));
        progress.state = projection.advance(progress.state, entries);
        progress.unsaved += step.length;
      }
    }
    progress.seq = head.length;
    known.set(key, progress);
    return progress.state;
  }

  return {
    epoch,
    current,
    forgetAfter: (length) => known.forEach(({ seq }, key) => seq > length && known.delete(key)),
    hasCachesDue: () => due().length > 0,
    async saveCaches(writer) {
      for (const progress of due()) {
        const { projection, state, seq } = progress;
        progress.unsaved = 0;
        await writer.putCache(projection.key, {
          terms: projection.terms,
          seq,
          state: projection.save(state),
        });
      }
    },
  };
}

/** Throws for a damaged or newer entry, which abandons the transaction. */
export function parseEntry(raw: unknown): Entry {
  return unwrap(readEntry(raw));
}

/** From the stored cache. One that is missing, damaged or outdated is simply worked out again. */
async function resume<State>(
  reader: LedgerReader,
  head: Head,
  projection: Projection<State>,
): Promise<Progress<State>> {
  const cache = readWith(cacheSchema, await reader.cache(projection.key));
  if (cache.ok && isUsable(head, projection, cache.value)) {
    const state = readWith(projection.schema, cache.value.state);
    if (state.ok) return { projection, state: state.value, seq: cache.value.seq, unsaved: 0 };
  }
  return { projection, state: projection.start(), seq: 0, unsaved: 0 };
}

function isUsable(
  head: Head,
  { tag, terms }: { tag: string; terms: string },
  made: { terms: string; seq: number },
): boolean {
  return made.terms === terms && made.seq >= (head.voided[tag] ?? 0) && made.seq <= head.length;
}
