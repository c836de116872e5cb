import { createStore, type StoreApi } from 'zustand/vanilla';
import { ok, problemOf } from '../../domain/result.ts';
import type { Intent } from '../../domain/scores/intents.ts';
import type { HallProblem, Outcome } from '../../ledger/outcome.ts';
import { appendRequest, type Reply, type Request } from '../../protocol/messages.ts';
import { createUpsetsStore } from '../leagues/upsets.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';

/** Sends one part of a screen's changes to the hall, and holds why the last one failed. */
export interface ChangesState {
  /** The problem goes away when the hall next changes, since it may be untrue from then on. */
  readonly problem: HallProblem | undefined;
  /** An intent is sent as a request to append it. A repeat of a change that is on its way gets no outcome, nor does one that the user calls off. */
  readonly send: <Change extends Intent | Request>(
    change: Change,
  ) => Promise<Outcome<Reply<Change extends Request ? Change['type'] : 'append'>> | undefined>;
  readonly dismiss: () => void;
}

export function createChangesStore(services: Services): StoreApi<ChangesState> {
  const { hall, platform } = services;
  const { allows } = services.feature(createUpsetsStore).getState();
  const pending = new Set<string>();
  let stopWatching: Stop | undefined;

  return createStore<ChangesState>((set) => {
    function report(problem?: HallProblem): void {
      stopWatching?.();
      set({ problem });
      let answers = 0;
      stopWatching =
        problem && hall.watch({ view: 'revision' }, () => (answers += 1) > 1 && report());
    }

    return {
      problem: undefined,
      dismiss: () => report(),

      // oxlint-disable-next-line typescript/no-explicit-any -- the change settles the reply's type
      async send(change: Intent | Request): Promise<Outcome<any> | undefined> {
        const key = JSON.stringify(change);
        if (pending.has(key)) return undefined;
        pending.add(key);
        const request = 'type' in change ? change : appendRequest(platform.newId(), change);
        const isAllowed = request.type !== 'append' || (await allows(request.intent));
        const sent = isAllowed && (await hall.send(request));
        pending.delete(key);
        if (!sent) return undefined;
        // A change that finds the hall as it wanted it has succeeded.
        const outcome = problemOf(sent) === 'unchanged' ? ok('saved') : sent;
        report(problemOf(outcome));
        return outcome;
      },
    };
  });
}
