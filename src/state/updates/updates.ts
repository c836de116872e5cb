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
  /** For a screen that nobody tends: reloads for a new release, and after a crash or a lost file. */
  readonly keepCurrent: () => Stop;
  readonly reportCrash: () => void;
}

export type UpdatesStore = StoreApi<UpdatesState>;

/** While `isBusy`, as in a game, nothing reloads the page unasked. */
export function createUpdatesStore(
  { releases, clock }: Pick<Platform, 'releases' | 'clock'>,
  isBusy: () => boolean,
): UpdatesStore {
  let isBroken = false;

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
    reportCrash() {
      isBroken = true;
    },
    keepCurrent() {
      let isOn = true;
      const stop = clock.every(LOOK_EVERY_MS, () => {
        void releases.look().then((release) => {
          // Never with the host gone: the browser's error page would stay up.
          const isWorthIt = release === 'newer' || (release === 'same' && isBroken);
          return isOn && isWorthIt ? releases.take() : undefined;
        });
      });
      return () => {
        isOn = false;
        stop();
      };
    },
  }));

  clock.after(OFFLINE_DELAY_MS, () => releases.onReady(() => store.setState({ isReady: true })));
  // After a release, a tab of the old one asks for files that the host no longer has.
  releases.onMissingFile(() => {
    isBroken = true;
    void releases
      .look()
      .then((release) => (release === 'newer' && !isBusy() ? releases.take() : undefined));
  });
  return store;
}
