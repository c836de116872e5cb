import { createStore, type StoreApi } from 'zustand/vanilla';
import { problemOf } from '../../domain/result.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Services } from '../services.ts';

/** The offer to copy this browser's own hall into an empty shared one. It also stays where it is. */
interface BringInState {
  readonly hasOwnHall: boolean;
  /** "Not now" lasts until the page is next opened. */
  readonly isPutOff: boolean;
  /** How far the copy has come, from 0 to 1, while it is being made. */
  readonly progress: number | undefined;
  readonly problem: HallProblem | undefined;
  readonly bring: () => Promise<void>;
  readonly putOff: () => void;
}

export function createBringInStore({ platform, hall }: Services): StoreApi<BringInState> {
  const own = import('../scores/ownHall.ts').then((code) => code.connectToOwnHall(platform));

  const store = createStore<BringInState>((set, get) => ({
    hasOwnHall: false,
    isPutOff: false,
    progress: undefined,
    problem: undefined,
    putOff: () => set({ isPutOff: true }),

    async bring() {
      if (get().progress !== undefined) return;
      set({ progress: 0, problem: undefined });
      const entries = await (await own).entries();
      // If anything is entered in the shared hall meanwhile, it is no longer empty and is left alone.
      const options = { replaces: 0, onProgress: (progress: number) => set({ progress }) };
      const outcome = entries.ok ? await hall.restore(entries.value, options) : entries;
      set({ progress: undefined, problem: problemOf(outcome) });
    },
  }));

  // Without a connection to fetch that code, there is no offer.
  own
    .then(({ read }) => read({ view: 'history' }))
    .then((history) => store.setState({ hasOwnHall: history.ok && history.value.lines.length > 0 }))
    .catch(() => {});
  return store;
}
