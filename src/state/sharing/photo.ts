import { createStore, type StoreApi } from 'zustand/vanilla';
import { problemOf } from '../../domain/result.ts';
import { createOutbox } from '../scores/outbox.ts';
import type { Services } from '../services.ts';

/** The photo for a guest's next score. The score never waits for it, and never fails with it. */
interface PhotoState {
  readonly status: 'none' | 'chosen' | 'sending' | 'unreadable' | 'left-behind';
  readonly choose: (file: Blob) => Promise<void>;
  readonly remove: () => void;
  /** Sends the chosen photo, if there is one, once the outbox has tried to send the score with this id. */
  readonly sendWith: (id: string, posting: Promise<void>) => Promise<void>;
}

export function createPhotoStore({ platform, hall, feature }: Services): StoreApi<PhotoState> {
  /** It resolves to nothing if the file is no picture. A score can be sent while it is still being redrawn. */
  let chosen: Promise<Blob | undefined> | undefined;

  return createStore<PhotoState>((set) => ({
    status: 'none',

    async choose(file) {
      const redrawing = platform.files.redrawPhoto(file).catch(() => undefined);
      chosen = redrawing;
      set({ status: 'chosen' });
      if ((await redrawing) || chosen !== redrawing) return;
      chosen = undefined;
      set({ status: 'unreadable' });
    },

    remove() {
      chosen = undefined;
      set({ status: 'none' });
    },

    async sendWith(id, posting) {
      const photo = chosen;
      chosen = undefined;
      set({ status: photo ? 'sending' : 'none' });
      if (!photo) return;

      const [jpeg] = await Promise.all([photo, posting]);
      const hasArrived = !feature(createOutbox)
        .getState()
        .scores.some((score) => score.id === id);
      const problem = jpeg && hasArrived ? problemOf(await hall.sendPhoto(id, jpeg)) : 'offline';
      // `overtaken` means that the desk has decided already, and needs no photo.
      if (!chosen) set({ status: problem && problem !== 'overtaken' ? 'left-behind' : 'none' });
    },
  }));
}
