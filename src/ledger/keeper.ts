import { fail, ok, problemOf } from '../domain/result.ts';
import { readSaved } from '../domain/saved.ts';
import { readEntry, type Entry } from '../domain/scores/entries.ts';
import { serialQueue } from '../domain/serialQueue.ts';
import { unwrap } from '../domain/storageProblem.ts';
import { emptyHead, HEAD_FORMAT, type Head } from './head.ts';
import type { HallProblem, Listener, Outcome } from './outcome.ts';
import { parseEntry, createReplays } from './replays.ts';
import { takeSnapshot, type Snapshot } from './snapshot.ts';
import type { LedgerReader, LedgerStorage, LedgerWriter } from './storage.ts';
import { entriesInSteps, replaceLedger } from './wholeLedger.ts';

export interface KeeperOptions {
  readonly now: () => number;
  /** This machine's, for a hall that has no entry yet. */
  readonly timeZone: string;
  readonly newId: () => string;
  readonly explain: (error: unknown) => HallProblem;
}

export interface View<Value, Reader = LedgerReader> {
  /** The answer is worked out again only when this changes. */
  readonly revision: (ledger: Snapshot, reader: Reader) => string | Promise<string>;
  readonly answer: (ledger: Snapshot, reader: Reader) => Promise<Outcome<Value>>;
}

/** Keeps one ledger, in a tab or in a server process. Any number of keepers can share a storage. */
export interface Keeper<Writer, Reader> {
  readonly read: <Value>(
    work: (ledger: Snapshot, reader: Reader) => Promise<Outcome<Value>>,
  ) => Promise<Outcome<Value>>;
  /** Resolves after the commit, once the watches have heard of it. */
  readonly write: <Value>(
    work: (writer: Writer, ledger: Snapshot) => Promise<Outcome<Value>>,
  ) => Promise<Outcome<Value>>;
  readonly watch: <Value>(view: View<Value, Reader>, listener: Listener<Value>) => () => void;
  /** Call when another keeper has written, and now and then for a new day or after a failed read. */
  readonly refresh: () => Promise<void>;
  readonly entries: () => Promise<Outcome<readonly Entry[]>>;
  readonly restore: (entries: readonly Entry[]) => Promise<Outcome<null>>;
}

/** Gives the call that tells the listener, which waits until the transaction has ended. */
type Watch<Reader> = {
  check: (ledger: Snapshot, reader: Reader) => Promise<(() => void) | undefined>;
  fail: (problem: HallProblem) => void;
};

export function createKeeper<Writer extends LedgerWriter, Reader extends LedgerReader>(
  storage: LedgerStorage<Writer, Reader>,
  { now, timeZone, newId, explain }: KeeperOptions,
): Keeper<Writer, Reader> {
  // One job at a time: they share the replays, and an older answer must not follow a newer one.
  const enqueue = serialQueue();
  const watches = new Set<Watch<Reader>>();
  let replays = createReplays('');
  let waitingRefresh: Promise<void> | undefined;

  const attempt = <Value>(job: Promise<Outcome<Value>>): Promise<Outcome<Value>> =>
    job.catch((error: unknown) => fail(explain(error)));

  async function look(reader: LedgerReader): Promise<Snapshot> {
    const head = await readHead(reader);
    if (head.epoch !== replays.epoch) replays = createReplays(head.epoch);
    return takeSnapshot(reader, head, replays, { now: now(), timeZone });
  }

  async function tellWatches(): Promise<void> {
    if (watches.size === 0) return;
    const news = await attempt(
      storage.read(async (reader) => {
        const ledger = await look(reader);
        const calls = [];
        for (const watch of watches) calls.push(await watch.check(ledger, reader));
        return ok(calls);
      }),
    );
    if (news.ok) news.value.forEach((call) => call?.());
    else watches.forEach((watch) => watch.fail(news.problem));
    if (replays.hasCachesDue()) void enqueue(saveCaches);
  }

  /** A failure costs only time, at the next opening. */
  function saveCaches(): Promise<unknown> {
    return attempt(
      storage.write(async (writer) => {
        if ((await readHead(writer)).epoch === replays.epoch) await replays.saveCaches(writer);
        return ok(null);
      }),
    );
  }

  function change<Value>(
    work: (writer: Writer) => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    return enqueue(async () => {
      const outcome = await attempt(storage.write(work));
      // Also after a refusal, which often means that a screen is behind.
      await tellWatches();
      return outcome;
    });
  }

  const refresh = (): Promise<void> =>
    (waitingRefresh ??= enqueue(() => {
      waitingRefresh = undefined;
      return tellWatches();
    }));

  return {
    refresh,
    read: (work) =>
      enqueue(() => attempt(storage.read(async (reader) => work(await look(reader), reader)))),
    write: (work) => change(async (writer) => work(writer, await look(writer))),

    watch(view, listener) {
      const watch = watchOf(view, (outcome) => watches.has(watch) && listener(outcome));
      watches.add(watch);
      void refresh();
      return () => void watches.delete(watch);
    },

    entries: () =>
      enqueue(() =>
        attempt(
          storage.read(async (reader) => {
            await readHead(reader);
            const entries: Entry[] = [];
            for await (const step of entriesInSteps(reader)) entries.push(...step.map(parseEntry));
            return ok(entries);
          }),
        ),
      ),

    restore: (entries) =>
      change(async (writer) => {
        if (await isNewer(writer)) return fail('newer');
        await replaceLedger(writer, newId(), entries);
        return ok(null);
      }),
  };
}

async function readHead(reader: LedgerReader): Promise<Head> {
  const raw = await reader.head();
  return raw === undefined ? emptyHead('') : unwrap(readSaved(HEAD_FORMAT, raw));
}

async function isNewer(reader: LedgerReader): Promise<boolean> {
  if (problemOf(readSaved(HEAD_FORMAT, await reader.head())) === 'newer') return true;
  for await (const step of entriesInSteps(reader)) {
    if (step.some((entry) => problemOf(readEntry(entry)) === 'newer')) return true;
  }
  return false;
}

/** Tells the listener only what differs from what it heard last. */
function watchOf<Value, Reader>(
  view: View<Value, Reader>,
  listener: Listener<Value>,
): Watch<Reader> {
  let heard: { revision?: string; text: string } | undefined;

  function tell(outcome: Outcome<Value>, revision?: string): void {
    const text = JSON.stringify(outcome);
    const isNews = text !== heard?.text;
    heard = { revision, text };
    if (isNews) listener(outcome);
  }

  return {
    async check(ledger, reader) {
      const revision = await view.revision(ledger, reader);
      if (revision === heard?.revision) return undefined;
      const outcome = await view.answer(ledger, reader);
      return () => tell(outcome, revision);
    },
    fail: (problem) => tell(fail(problem)),
  };
}
