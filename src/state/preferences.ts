import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  DEFAULT_PREFERENCES,
  PREFERENCES_FORMAT,
  type Preferences,
} from '../domain/preferences.ts';
import type { LockerStore } from './locker.ts';

export interface PreferencesState extends Preferences {
  readonly choose: (choices: Partial<Preferences>) => void;
  readonly reload: () => void;
}

export type PreferencesStore = StoreApi<PreferencesState>;

export function createPreferencesStore(locker: LockerStore): PreferencesStore {
  const { load, save } = locker.getState();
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
