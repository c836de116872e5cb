import { createStore, type StoreApi } from 'zustand/vanilla';
import { problemOf } from '../../domain/result.ts';
import type { Intent } from '../../domain/scores/intents.ts';
import type { HallProblem, Outcome } from '../../ledger/outcome.ts';
import type { Reply } from '../../protocol/race.ts';
import type { Request } from '../../protocol/messages.ts';
import { roomOf } from './hallConnection.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';

/** Sends one part of a screen's changes to the hall, and holds why the last one failed. */
export interface ChangesState {
  /** It goes away when the hall next changes, since it may be untrue from then on. */
  readonly problem: HallProblem | undefined;
  /** Resolves to whether it was saved. A repeat of a change that is on its way does nothing. */
  readonly send: (intent: Intent, id?: string) => Promise<boolean>;
  /** The same for what only a shared hall does. A repeat gets no outcome. */
  readonly ask: <R extends Request>(request: R) => Promise<Outcome<Reply<R>> | undefined>;
  readonly dismiss: () => void;
}

export type ChangesStore = StoreApi<ChangesState>;

export function createChangesStore({ hall, ledger, platform }: Services): ChangesStore {
  const onTheirWay = new Set<string>();
  let stopWatching: Stop | undefined;

  return createStore<ChangesState>((set) => {
    function report(problem?: HallProblem): void {
      stopWatching?.();
      set({ problem });
      let answers = 0;
      // A repeated bonus is a question, and stays until it is answered.
      const isPassing = problem && problem !== 'bonus-repeated';
      stopWatching = !isPassing
        ? undefined
        : ledger.watch({ view: 'revision' }, () => (answers += 1) > 1 && report());
    }

    async function once<Value>(
      what: object,
      run: () => Promise<Outcome<Value>>,
    ): Promise<Outcome<Value> | undefined> {
      const key = JSON.stringify(what);
      if (onTheirWay.has(key)) return undefined;
      onTheirWay.add(key);
      const outcome = await run();
      onTheirWay.delete(key);
      report(isDone(outcome) ? undefined : problemOf(outcome));
      return outcome;
    }

    return {
      problem: undefined,
      dismiss: () => report(),
      send: async (intent, id = platform.newId()) =>
        isDone(await once(intent, () => ledger.append(id, intent))),
      ask: (request) => once(request, () => roomOf(hall).send(request)),
    };
  });
}

function isDone(outcome: Outcome<unknown> | undefined): boolean {
  return outcome !== undefined && (outcome.ok || outcome.problem === 'unchanged');
}
