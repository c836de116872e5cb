import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Platform, Stop } from '../ports.ts';

/** The service worker downloads the whole app, which must not slow the first screen. */
export const REGISTER_WORKER_AFTER_MS = 1000;
export const CHECK_EVERY_MS = 60_000;

interface UpdatesState {
  /** A newer release has been downloaded. */
  readonly isReady: boolean;
  readonly isReloading: boolean;
  /** The last Reload was not made, since it would have ended on the browser's error page. */
  readonly isOutOfReach: boolean;
  /** Reloads into the newest release that the host has. Every Reload button calls this. */
  readonly reload: () => Promise<void>;
  /** For a screen that nobody tends: reloads for a new release, and after a crash or a lost file. */
  readonly autoUpdate: () => Stop;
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
    isOutOfReach: false,
    async reload() {
      if (get().isReloading) return;
      set({ isReloading: true });
      const isOutOfReach = !get().isReady && (await releases.check()) === 'out-of-reach';
      if (!isOutOfReach) await releases.apply();
      set({ isReloading: false, isOutOfReach });
    },
    reportCrash() {
      isBroken = true;
    },
    autoUpdate() {
      let isOn = true;
      const stop = clock.every(CHECK_EVERY_MS, () => {
        void releases.check().then((release) => {
          // The page never reloads while the host is gone, since the browser's error page would stay up.
          const shouldReload = release === 'newer' || (release === 'same' && isBroken);
          return isOn && shouldReload ? releases.apply() : undefined;
        });
      });
      return () => {
        isOn = false;
        stop();
      };
    },
  }));

  clock.after(REGISTER_WORKER_AFTER_MS, () =>
    releases.onReady(() => store.setState({ isReady: true })),
  );
  // After a release, a tab of the old one asks for files that the host no longer has.
  releases.onMissingFile(() => {
    isBroken = true;
    void releases
      .check()
      .then((release) => (release === 'newer' && !isBusy() ? releases.apply() : undefined));
  });
  return store;
}
