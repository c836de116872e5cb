import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { HallProblem } from '../ledger/outcome.ts';
import { isOutage } from '../protocol/connection.ts';
import type { Answer, Query } from '../protocol/messages.ts';
import { createChangesStore, type ChangesState } from '../state/scores/changes.ts';
import { useServices } from './services.ts';

interface Watched<Value> {
  /** The last answer to this query. It stays through an outage, and goes when the hall refuses the query. */
  readonly value: Value | undefined;
  /** The same or, until that comes, the answer to the query before: for turning a page. */
  readonly latest: Value | undefined;
  readonly problem: HallProblem | undefined;
}

/** A live view of the hall, for as long as the component is on screen. */
export function useView<const Q extends Query>(query: Q | undefined): Watched<Answer<Q['view']>> {
  const { hall } = useServices();
  const key = query && JSON.stringify(query);
  const [answer, setAnswer] = useState<{ key: string; value: Answer<Q['view']> }>();
  const [failure, setFailure] = useState<{ key: string; problem: HallProblem }>();

  useEffect(() => {
    if (!key) return undefined;
    return hall.watch<Q>(JSON.parse(key), (outcome) => {
      setFailure(outcome.ok ? undefined : { key, problem: outcome.problem });
      if (outcome.ok) setAnswer({ key, value: outcome.value });
      else if (!isOutage(outcome.problem)) setAnswer(undefined);
    });
  }, [hall, key]);

  return {
    value: answer?.key === key ? answer?.value : undefined,
    latest: answer?.value,
    problem: failure?.key === key ? failure?.problem : undefined,
  };
}

/** For a card or dialog that changes the hall, and shows in its own place why that failed. */
export function useChanges(): ChangesState {
  const services = useServices();
  const [store] = useState(() => createChangesStore(services));
  return useStore(store);
}
