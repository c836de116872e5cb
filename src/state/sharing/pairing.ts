import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Outcome } from '../../ledger/outcome.ts';
import type { Services } from '../services.ts';

interface PairingState {
  /** By code, since a link can be used only once. Undefined while it is being tried. */
  readonly outcomes: ReadonlyMap<string, Outcome<null> | undefined>;
  readonly pair: (code: string) => Promise<void>;
}

export function createPairingStore({ hall, platform }: Services): StoreApi<PairingState> {
  return createStore<PairingState>((set, get) => ({
    outcomes: new Map(),
    async pair(code) {
      const { room } = hall.getState();
      const { outcomes } = get();
      // The tab may date from before the command began to share.
      if (!room && (await platform.host.isSharing())) await platform.releases.apply();
      if (!room || (outcomes.has(code) && outcomes.get(code)?.ok !== false)) return;
      set({ outcomes: new Map(outcomes).set(code, undefined) });
      const outcome = await room.pair(code);
      set({ outcomes: new Map(get().outcomes).set(code, outcome) });
    },
  }));
}
