import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Platform } from '../ports.ts';

/** Hands over data that the app cannot use. It may be discarded only once it has been downloaded. */
interface RescueState {
  readonly status: 'untouched' | 'downloaded' | 'failed';
  /** Downloads the text, or the whole database without one. */
  readonly download: (rawText?: () => string) => Promise<void>;
}

export function createRescueStore({ files, database }: Platform): StoreApi<RescueState> {
  return createStore<RescueState>((set) => ({
    status: 'untouched',
    async download(rawText) {
      try {
        const text = rawText ? rawText() : JSON.stringify(await database.dump());
        files.download('arcade-night-rescued.json', text);
        set({ status: 'downloaded' });
      } catch {
        set({ status: 'failed' });
      }
    },
  }));
}
