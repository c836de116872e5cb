import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  DEFAULT_PREFERENCES,
  PREFERENCES_FORMAT,
  type Preferences,
} from '../../domain/preferences.ts';
import type { LocalStore } from '../storage/localStore.ts';

export interface PreferencesState extends Preferences {
  readonly choose: (choices: Partial<Preferences>) => void;
  /** What is saved at this moment, which another tab may just have changed. */
  readonly saved: () => Preferences;
  readonly reload: () => void;
}

export type PreferencesStore = StoreApi<PreferencesState>;

export function createPreferencesStore(localStore: LocalStore): PreferencesStore {
  const { load, save, onChange } = localStore.getState();
  const saved = (): Preferences => load(PREFERENCES_FORMAT) ?? DEFAULT_PREFERENCES;

  const store = createStore<PreferencesState>((set) => ({
    ...saved(),
    choose(choices) {
      set(choices);
      // The choices are added to what is saved now, so that another tab's are kept.
      save(PREFERENCES_FORMAT, { ...saved(), ...choices });
    },
    saved,
    reload: () => set(saved()),
  }));

  // Nobody tends a wall, so it follows the desk's language. The game's options stay with their tab.
  onChange(PREFERENCES_FORMAT, () => {
    const { lists, language } = saved();
    store.setState({ lists, language });
  });
  return store;
}
