import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Platform, Stop } from '../ports.ts';

/** The first screen has the network to itself for this long. */
export const OFFLINE_DELAY_MS = 1000;
export const LOOK_EVERY_MS = 60_000;

interface UpdatesState {
  /** A newer release has been downloaded. */
  readonly isReady: boolean;
  readonly isReloading: boolean;
  /** Reloads into the newest release that the host has. Every Reload button calls this. */
  readonly reload: () => Promise<void>;
  /** For a screen that nobody tends: takes each new release unasked, until stopped. */
  readonly keepCurrent: () => Stop;
}

export type UpdatesStore = StoreApi<UpdatesState>;

/** While `isBusy`, as in a game, nothing reloads the page unasked. */
export function createUpdatesStore(
  { releases, clock }: Pick<Platform, 'releases' | 'clock'>,
  isBusy: () => boolean,
): UpdatesStore {
  /** Only when there is a newer one: with the host gone, a reload could end on an error page. */
  async function takeIfNewer(isWanted: () => boolean): Promise<void> {
    if ((await releases.look()) && isWanted()) await releases.take();
  }

  const store = createStore<UpdatesState>((set, get) => ({
    isReady: false,
    isReloading: false,
    async reload() {
      if (get().isReloading) return;
      set({ isReloading: true });
      if (!get().isReady) await releases.look();
      await releases.take();
      set({ isReloading: false });
    },
    keepCurrent() {
      let isOn = true;
      const stop = clock.every(LOOK_EVERY_MS, () => void takeIfNewer(() => isOn));
      return () => {
        isOn = false;
        stop();
      };
    },
  }));

  clock.after(OFFLINE_DELAY_MS, () => releases.onReady(() => store.setState({ isReady: true })));
  // After a release, a tab of the old one asks for files that the host no longer has.
  releases.onMissingFile(() => void takeIfNewer(() => !isBusy()));
  return store;
}
