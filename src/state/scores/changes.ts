import { createStore, type StoreApi } from 'zustand/vanilla';
import { problemOf } from '../../domain/result.ts';
import type { Intent } from '../../domain/scores/intents.ts';
import type { HallProblem } from '../../ledger/port.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';

/** Sends one part of a screen's changes to the hall, and holds why the last one failed. */
export interface ChangesState {
  /** It goes away when the hall next changes, since it may be untrue from then on. */
  readonly problem: HallProblem | undefined;
  /** Resolves to whether it was saved. A repeat of a change that is on its way does nothing. */
  readonly send: (intent: Intent, id?: string) => Promise<boolean>;
  readonly dismiss: () => void;
}

export type ChangesStore = StoreApi<ChangesState>;

export function createChangesStore({ ledger, platform }: Services): ChangesStore {
  const onTheirWay = new Set<string>();
  let stopWatching: Stop | undefined;

  return createStore<ChangesState>((set) => {
    function report(problem?: HallProblem): void {
      stopWatching?.();
      set({ problem });
      let answers = 0;
      stopWatching =
        problem && ledger.watch({ view: 'revision' }, () => (answers += 1) > 1 && report());
    }

    return {
      problem: undefined,
      dismiss: () => report(),
      async send(intent, id = platform.newId()) {
        const key = JSON.stringify(intent);
        if (onTheirWay.has(key)) return false;
        onTheirWay.add(key);
        const problem = problemOf(await ledger.append(id, intent));
        onTheirWay.delete(key);
        const isDone = problem === undefined || problem === 'unchanged';
        report(isDone ? undefined : problem);
        return isDone;
      },
    };
  });
}
