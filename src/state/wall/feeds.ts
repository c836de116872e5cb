import type { HallProblem } from '../../ledger/outcome.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Answer, Query } from '../../protocol/messages.ts';
import type { Stop } from '../ports.ts';

/** One watch. Its last answer stays through any problem. */
interface Feed<Value> {
  stop?: Stop;
  value?: Value;
  problem?: HallProblem | undefined;
}

/** A changing set of watches of one view, each under a key. */
export interface Feeds<Q extends Query> {
  /** Starts the watches that are new, and stops all that are not named. */
  readonly follow: (queries: readonly (readonly [key: string, query: Q])[]) => void;
  readonly get: (key: string) => Answer<Q['view']> | undefined;
  readonly all: () => Readonly<Feed<Answer<Q['view']>>>[];
}

export function createFeeds<Q extends Query>(hall: HallConnection, onChange: () => void): Feeds<Q> {
  const feeds = new Map<string, Feed<Answer<Q['view']>>>();

  function start(key: string, query: Q): void {
    const feed: Feed<Answer<Q['view']>> = {};
    feeds.set(key, feed);
    feed.stop = hall.watch(query, (outcome) => {
      if (outcome.ok) feed.value = outcome.value;
      // The watch of the hall itself deals with a board that has gone.
      feed.problem = outcome.ok || outcome.problem === 'board-gone' ? undefined : outcome.problem;
      onChange();
    });
  }

  return {
    follow(queries) {
      const wanted = new Map(queries);
      for (const [key, feed] of feeds) {
        if (wanted.has(key)) continue;
        feed.stop?.();
        feeds.delete(key);
      }
      for (const [key, query] of wanted) if (!feeds.has(key)) start(key, query);
    },
    get: (key) => feeds.get(key)?.value,
    all: () => [...feeds.values()],
  };
}
