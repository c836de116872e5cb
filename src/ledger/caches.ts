import * as v from 'valibot';
import { countSchema, readWith } from '../domain/saved.ts';
import type { Entry, Numbered } from '../domain/scores/entries.ts';
import { BEST_EVER } from '../domain/scores/score.ts';
import type { Head } from './head.ts';
import type { LedgerReader, LedgerWriter } from './storage.ts';
import { ENTRIES_A_STEP } from './wholeLedger.ts';

/** A projection is saved once it has taken in this many entries or scores, so opening it replays no more. */
const SAVE_AFTER = 100;

/** This many imports stay in memory with their rows: those that were read last. */
const WHOLE_ENTRIES_KEPT = 4;

/** Something that is worked out from the entries, and kept as a cache in memory and in the storage. */
export interface Projection<State> {
  readonly key: string;
  /** Only entries with this tag change it. Without a tag, any entry can. */
  readonly tag: string | undefined;
  /** What else the state depends on. A cache that was made under other terms is of no use. */
  readonly terms: string;
  readonly start: () => State;
  /** Brings a state up to date that has taken in the entries up to number `after`. It may change the state in place. */
  readonly catchUp: (state: State, after: number, entriesAfter: EntrySource) => Promise<State>;
  readonly save: (state: State) => unknown;
  readonly schema: v.GenericSchema<unknown, State>;
}

/**
 * Gives the entries with the projection's tag after a number, unchecked and without an import's rows.
 * After -1 it begins with The Best Ever.
 */
export type EntrySource = (after: number) => AsyncGenerator<Numbered<unknown>[]>;

const cacheSchema = v.object({ terms: v.string(), seq: countSchema, state: v.unknown() });

interface Cache<State> {
  readonly key: string;
  readonly terms: string;
  readonly save: (state: State) => unknown;
  state: State;
  /** The number of the last entry that `state` has taken in, or -1 for none. */
  seq: number;
  /** How many entries and scores `state` has taken in since it was last saved. */
  unsaved: number;
}

/** What one keeper holds in memory for one epoch of the ledger. */
export interface Caches {
  readonly epoch: string;
  readonly current: <State>(
    reader: LedgerReader,
    head: Head,
    projection: Projection<State>,
  ) => Promise<State>;
  readonly wholeEntry: (seq: number, read: () => Promise<Entry>) => Promise<Entry>;
  /** Drops what has taken in entries beyond this length, since those were rolled back. */
  readonly forgetAfter: (length: number) => void;
  readonly isSaveDue: () => boolean;
  readonly save: (writer: LedgerWriter) => Promise<void>;
}

export function createCaches(epoch: string): Caches {
  // oxlint-disable-next-line typescript/no-explicit-any -- a key always stands for the same State
  const known = new Map<string, Cache<any>>();
  const wholeEntries = new Map<number, Entry>();
  const due = (): Cache<unknown>[] =>
    [...known.values()].filter(({ unsaved }) => unsaved >= SAVE_AFTER);

  return {
    epoch,
    isSaveDue: () => due().length > 0,

    async current(reader, head, projection) {
      const { key, tag, terms } = projection;
      const held = known.get(key);
      const cached = held?.terms === terms ? held : await load(reader, head, projection);
      const changed = tag === undefined ? head.length : (head.changed[tag] ?? 0);
      if (cached.seq < changed) {
        // The cache is dropped while it catches up, so that a read that fails halfway leaves no state that is half advanced.
        known.delete(key);
        const entriesAfter = entrySource(reader, tag, cached);
        cached.state = await projection.catchUp(cached.state, cached.seq, entriesAfter);
        cached.seq = changed;
      }
      known.set(key, cached);
      return cached.state;
    },

    async wholeEntry(seq, read) {
      const entry = wholeEntries.get(seq) ?? (await read());
      wholeEntries.delete(seq);
      wholeEntries.set(seq, entry);
      const [oldest = seq] = wholeEntries.keys();
      if (wholeEntries.size > WHOLE_ENTRIES_KEPT) wholeEntries.delete(oldest);
      return entry;
    },

    forgetAfter(length) {
      known.forEach(({ seq }, key) => seq > length && known.delete(key));
      wholeEntries.forEach((_, seq) => seq > length && wholeEntries.delete(seq));
    },

    async save(writer) {
      for (const cached of due()) {
        const { key, terms, seq, state, save } = cached;
        cached.unsaved = 0;
        await writer.putCache(key, { terms, seq, state: save(state) });
      }
    },
  };
}

/** The source adds what it reads to `cached.unsaved`. */
function entrySource(
  reader: LedgerReader,
  tag: string | undefined,
  cached: { unsaved: number },
): EntrySource {
  return async function* (after) {
    if (after < 0) yield [BEST_EVER];
    for (let last: number | undefined = Math.max(0, after); last !== undefined;) {
      const step = await reader.summariesAfter(tag, last, ENTRIES_A_STEP);
      for (const { entry } of step) cached.unsaved += weightOf(entry);
      yield step;
      last = step[ENTRIES_A_STEP - 1]?.seq;
    }
  };
}

/** A stored cache that is missing, damaged or outdated is simply worked out again. */
async function load<State>(
  reader: LedgerReader,
  head: Head,
  projection: Projection<State>,
): Promise<Cache<State>> {
  const { key, terms, save } = projection;
  const cache = readWith(cacheSchema, await reader.cache(key));
  const isUsable = cache.ok && cache.value.terms === terms && cache.value.seq <= head.length;
  const state = isUsable && readWith(projection.schema, cache.value.state);
  const start =
    isUsable && state && state.ok
      ? { state: state.value, seq: cache.value.seq }
      : { state: projection.start(), seq: -1 };
  return { key, terms, save, unsaved: 0, ...start };
}

function weightOf(entry: unknown): number {
  const { changes = [] }: { changes?: { count?: number }[] } = Object(entry);
  return Array.isArray(changes)
    ? changes.reduce((sum, change) => sum + (change?.count ?? 0), 1)
    : 1;
}
