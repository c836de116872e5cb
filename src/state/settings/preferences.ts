import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  DEFAULT_PREFERENCES,
  PREFERENCES_FORMAT,
  type Preferences,
} from '../../domain/preferences.ts';
import type { LocalStore } from '../storage/localStore.ts';

export interface PreferencesState extends Preferences {
  readonly choose: (choices: Partial<Preferences>) => void;
  readonly reload: () => void;
}

export type PreferencesStore = StoreApi<PreferencesState>;

export function createPreferencesStore(localStore: LocalStore): PreferencesStore {
  const { load, save } = localStore.getState();
  const saved = (): Preferences => load(PREFERENCES_FORMAT) ?? DEFAULT_PREFERENCES;

  return createStore<PreferencesState>((set) => ({
    ...saved(),
    choose(choices) {
      set(choices);
      // Laid over what is saved now, so that another tab's choices are kept.
      save(PREFERENCES_FORMAT, { ...saved(), ...choices });
    },
    reload: () => set(saved()),
  }));
}
