import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { HallProblem, Listener } from '../ledger/outcome.ts';
import type { Answer, Query } from '../ledger/view.ts';
import type { RoomAnswer } from '../protocol/race.ts';
import type { RoomQuery } from '../protocol/messages.ts';
import type { Stop } from '../state/ports.ts';
import { useServices } from './services.ts';

export interface Watched<Value> {
  /** The last answer to this query. It stays through a problem. */
  readonly value: Value | undefined;
  /** The same or, until that comes, the answer to the query before: for turning a page. */
  readonly latest: Value | undefined;
  readonly problem: HallProblem | undefined;
}

/** A live view of the hall, for as long as the component is on screen. */
export function useView<const Q extends Query>(query: Q | undefined): Watched<Answer<Q>> {
  return useWatch<Q, Answer<Q>>(useServices().ledger, query);
}

/** The same for what only a shared hall has. In a browser's own hall it never has a value. */
export function useRoomView<const Q extends RoomQuery>(
  query: Q | undefined,
): Watched<RoomAnswer<Q>> {
  return useWatch<Q, RoomAnswer<Q>>(useStore(useServices().hall).room, query);
}

function useWatch<Q, Value>(
  source: { readonly watch: (query: Q, listener: Listener<Value>) => Stop } | undefined,
  query: Q | undefined,
): Watched<Value> {
  const key = query && JSON.stringify(query);
  const [answer, setAnswer] = useState<{ key: string; value: Value }>();
  const [failure, setFailure] = useState<{ key: string; problem: HallProblem }>();

  useEffect(() => {
    if (!key) return undefined;
    return source?.watch(JSON.parse(key), (outcome) => {
      setFailure(outcome.ok ? undefined : { key, problem: outcome.problem });
      if (outcome.ok) setAnswer({ key, value: outcome.value });
    });
  }, [source, key]);

  return {
    value: answer?.key === key ? answer?.value : undefined,
    latest: answer?.value,
    problem: failure?.key === key ? failure?.problem : undefined,
  };
}
