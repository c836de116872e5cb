import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Outcome } from '../../ledger/outcome.ts';
import type { Services } from '../services.ts';

interface PairingState {
  /** Each link's outcome is kept by its code, since a link works only once. It is undefined during the attempt. */
  readonly outcomes: ReadonlyMap<string, Outcome<null> | undefined>;
  readonly pair: (code: string) => Promise<void>;
}

export function createPairingStore({ hall, platform }: Services): StoreApi<PairingState> {
  return createStore<PairingState>((set, get) => ({
    outcomes: new Map(),
    async pair(code) {
      const { isShared } = hall.mode.getState();
      const { outcomes } = get();
      // The tab may date from before the command began to share.
      if (!isShared && (await platform.host.isSharing())) await platform.releases.apply();
      if (!isShared || (outcomes.has(code) && outcomes.get(code)?.ok !== false)) return;
      set({ outcomes: new Map(outcomes).set(code, undefined) });
      const outcome = await hall.pair(code);
      set({ outcomes: new Map(get().outcomes).set(code, outcome) });
    },
  }));
}
