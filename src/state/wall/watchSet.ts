import type { HallProblem } from '../../ledger/outcome.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Answer, Query } from '../../protocol/messages.ts';
import type { Stop } from '../ports.ts';

/** One watch. Its last answer stays through any problem. */
interface Watch<Value> {
  stop?: Stop;
  value?: Value;
  problem?: HallProblem | undefined;
}

/** A changing set of watches of one view, each under a key. */
interface WatchSet<Q extends Query> {
  /** Starts the watches that are new, and stops all that are not named. */
  readonly follow: (queries: readonly (readonly [key: string, query: Q])[]) => void;
  readonly get: (key: string) => Answer<Q['view']> | undefined;
  readonly all: () => Readonly<Watch<Answer<Q['view']>>>[];
}

export function createWatchSet<Q extends Query>(
  hall: HallConnection,
  onChange: () => void,
): WatchSet<Q> {
  const watches = new Map<string, Watch<Answer<Q['view']>>>();

  function start(key: string, query: Q): void {
    const watch: Watch<Answer<Q['view']>> = {};
    watches.set(key, watch);
    watch.stop = hall.watch(query, (outcome) => {
      if (outcome.ok) watch.value = outcome.value;
      // The watch of the hall itself deals with a board that has gone.
      watch.problem = outcome.ok || outcome.problem === 'board-gone' ? undefined : outcome.problem;
      onChange();
    });
  }

  return {
    follow(queries) {
      const wanted = new Map(queries);
      for (const [key, watch] of watches) {
        if (wanted.has(key)) continue;
        watch.stop?.();
        watches.delete(key);
      }
      for (const [key, query] of wanted) if (!watches.has(key)) start(key, query);
    },
    get: (key) => watches.get(key)?.value,
    all: () => [...watches.values()],
  };
}
