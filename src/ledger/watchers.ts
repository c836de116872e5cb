import { fail, ok } from '../domain/result.ts';
import type { Keeper } from './keeper.ts';
import type { HallProblem, Listener, Outcome } from './outcome.ts';
import type { Snapshot } from './snapshot.ts';

export interface Watch<Value, Reader> {
  /** The answer is worked out again only when this text changes. */
  readonly revision: (ledger: Snapshot, reader: Reader) => Promise<string>;
  readonly answer: (ledger: Snapshot, reader: Reader) => Promise<Outcome<Value>>;
  readonly listener: Listener<Value>;
}

/** What a read transaction sees, or why none could be opened. */
export type Reading<Reader> = Outcome<readonly [Snapshot, Reader]>;

/** Brings one watch up to date. */
export type Check<Reader> = (reading: Reading<Reader>) => Promise<void>;

/** Makes the check that calls a watch's listener whenever its answer has changed. */
export function checkOf<Value, Reader>(
  watch: Watch<Value, Reader>,
  problemOfError: (error: unknown) => HallProblem,
): Check<Reader> {
  let told: { readonly revision?: string; readonly text?: string } = {};

  /** A failure has no revision, so the watch is tried again at the next check. */
  async function news(
    reading: Reading<Reader>,
  ): Promise<{ outcome: Outcome<Value>; revision?: string } | undefined> {
    if (!reading.ok) return { outcome: reading };
    try {
      const revision = await watch.revision(...reading.value);
      if (revision === told.revision) return undefined;
      return { revision, outcome: await watch.answer(...reading.value) };
    } catch (error) {
      // The error stops here, so that one watch of damaged data does not fail the others.
      return { outcome: fail(problemOfError(error)) };
    }
  }

  return async (reading) => {
    const update = await news(reading);
    if (!update) return;
    const before = told.text;
    told = { revision: update.revision, text: JSON.stringify(update.outcome) };
    if (told.text !== before) watch.listener(update.outcome);
  };
}

/** Runs `work` once: in a read transaction or, if that cannot be opened, with the reason. */
export async function withReading<Reader>(
  keeper: Keeper<unknown, Reader>,
  work: Check<Reader>,
): Promise<void> {
  let hasRun = false;
  const read = await keeper.read(async (ledger, reader) => {
    hasRun = true;
    return ok(await work(ok([ledger, reader])));
  });
  if (!read.ok && !hasRun) await work(read);
}

/** Keeps answers up to date. A write resolves only once these watches have heard of it. */
export interface Watchers<Reader> {
  readonly add: <Value>(watch: Watch<Value, Reader>) => () => void;
  /** Call this when another keeper has written, and now and then for what changes with time. */
  readonly refresh: () => Promise<void>;
}

export function createWatchers<Reader>(keeper: Keeper<unknown, Reader>): Watchers<Reader> {
  const checks = new Set<Check<Reader>>();
  /** The refresh that has not begun yet. Further calls share it. */
  let queued: Promise<void> | undefined;

  const checkAll = (): Promise<void> =>
    withReading(keeper, async (reading) => {
      queued = undefined;
      for (const check of checks) await check(reading);
    });
  const refresh = async (): Promise<void> =>
    checks.size > 0 ? (queued ??= checkAll()) : undefined;
  keeper.afterWrite(refresh);

  return {
    refresh,
    add(watch) {
      const check: Check<Reader> = checkOf(
        { ...watch, listener: (outcome) => checks.has(check) && watch.listener(outcome) },
        keeper.problemOfError,
      );
      checks.add(check);
      void refresh();
      return () => void checks.delete(check);
    },
  };
}
