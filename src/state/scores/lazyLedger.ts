import { fail } from '../../domain/result.ts';
import type { Ledger, Outcome } from '../../ledger/outcome.ts';

/** A ledger whose code is fetched on first use, since the first screen does not need it. */
export function lazyLedger(open: () => Promise<Ledger>): Ledger {
  let opening: Promise<Ledger> | undefined;

  const withLedger = <Value>(
    use: (ledger: Ledger) => Promise<Value> | Value,
  ): Promise<Value | Outcome<never>> => (opening ??= open()).then(use, () => fail('not-loaded'));

  return {
    append: (id, intent) => withLedger((ledger) => ledger.append(id, intent)),
    read: (query) => withLedger((ledger) => ledger.read(query)),
    entries: () => withLedger((ledger) => ledger.entries()),
    restore: (entries) => withLedger((ledger) => ledger.restore(entries)),

    watch(query, listener) {
      let isOn = true;
      let stop: (() => void) | undefined;
      void withLedger((ledger) => {
        if (isOn) stop = ledger.watch(query, listener);
      }).then((failure) => failure && isOn && listener(failure));
      return () => {
        isOn = false;
        stop?.();
      };
    },
  };
}
