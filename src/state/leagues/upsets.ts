import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Upset } from '../../domain/leagues/upsets.ts';
import type { Intent } from '../../domain/scores/intents.ts';
import type { Services } from '../services.ts';

interface UpsetsState {
  /** The question on screen. */
  readonly asked: {
    readonly upsets: readonly Upset[];
    readonly answer: (goesAhead: boolean) => void;
  } | null;
  /** Resolves to whether a change may be sent. It asks first if the change would alter a champion or the finalists. */
  readonly allows: (intent: Intent) => Promise<boolean>;
}

const REACH_BACK: ReadonlySet<Intent['kind']> = new Set([
  'correct',
  'remove',
  'merge-players',
  'ban',
  'void',
  'take-back',
  'put-back',
  'league-settings',
]);

export function createUpsetsStore({ hall }: Services): StoreApi<UpsetsState> {
  return createStore<UpsetsState>((set, get) => ({
    asked: null,
    async allows(intent) {
      const isDatedImport =
        intent.kind === 'import' && (intent.clear || intent.sheets.some(({ days }) => days));
      if (!isDatedImport && !REACH_BACK.has(intent.kind)) return true;
      const upsets = await hall.read({ view: 'upsets', intent });
      // If the hall cannot be asked, sending the change fails too, and says why.
      if (!upsets.ok || upsets.value.length === 0) return true;
      if (get().asked) return false;
      const goesAhead = await new Promise<boolean>((answer) =>
        set({ asked: { upsets: upsets.value, answer } }),
      );
      set({ asked: null });
      return goesAhead;
    },
  }));
}
