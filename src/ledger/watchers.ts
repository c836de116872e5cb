import { fail, ok } from '../domain/result.ts';
import type { Keeper } from './keeper.ts';
import type { Listener, Outcome } from './outcome.ts';
import type { Snapshot } from './snapshot.ts';

export interface Watch<Value, Reader> {
  /** The answer is worked out again only when this text changes. */
  readonly revision: (ledger: Snapshot, reader: Reader) => Promise<string>;
  readonly answer: (ledger: Snapshot, reader: Reader) => Promise<Outcome<Value>>;
  readonly listener: Listener<Value>;
}

/** Keeps answers up to date, and calls each listener only when its answer has changed. */
export interface Watchers<Reader> {
  readonly add: <Value>(watch: Watch<Value, Reader>) => () => void;
  /** Call this when another keeper has written, and now and then for what changes with time. */
  readonly refresh: () => Promise<void>;
}

// oxlint-disable-next-line typescript/no-explicit-any -- each watch has its own kind of answer
type AnyWatch<Reader> = Watch<any, Reader>;

/** A failed watch has no revision, so it is tried again at the next refresh. */
type Update = { readonly outcome: Outcome<unknown>; readonly revision?: string };

export function createWatchers<Reader>(keeper: Keeper<unknown, Reader>): Watchers<Reader> {
  const lastTold = new Map<AnyWatch<Reader>, { revision?: string; text?: string }>();
  /** The refresh that has not begun yet. Further calls share it. */
  let queued: Promise<void> | undefined;

  /** An error is caught here, so that one watch of damaged data does not fail the others. */
  async function check(
    watch: AnyWatch<Reader>,
    ledger: Snapshot,
    reader: Reader,
  ): Promise<Update | undefined> {
    try {
      const revision = await watch.revision(ledger, reader);
      if (revision === lastTold.get(watch)?.revision) return undefined;
      return { revision, outcome: await watch.answer(ledger, reader) };
    } catch (error) {
      return { outcome: fail(keeper.problemOfError(error)) };
    }
  }

  function tell(watch: AnyWatch<Reader>, update: Update | undefined): void {
    const last = lastTold.get(watch);
    if (!last || !update) return;
    const text = JSON.stringify(update.outcome);
    lastTold.set(watch, { revision: update.revision, text });
    if (text !== last.text) watch.listener(update.outcome);
  }

  async function checkAll(): Promise<void> {
    let hasBegun = false;
    const read = await keeper.read(async (ledger, reader) => {
      [hasBegun, queued] = [true, undefined];
      const updates = new Map<AnyWatch<Reader>, Update | undefined>();
      for (const watch of lastTold.keys()) updates.set(watch, await check(watch, ledger, reader));
      return ok(updates);
    });
    if (!hasBegun) queued = undefined;
    // Listeners are called after the transaction, which their own work must not prolong.
    for (const watch of lastTold.keys()) {
      tell(watch, read.ok ? read.value.get(watch) : { outcome: read });
    }
  }

  const refresh = async (): Promise<void> =>
    lastTold.size > 0 ? (queued ??= checkAll()) : undefined;
  keeper.afterWrite(refresh);

  return {
    refresh,
    add(watch) {
      lastTold.set(watch, {});
      void refresh();
      return () => void lastTold.delete(watch);
    },
  };
}
