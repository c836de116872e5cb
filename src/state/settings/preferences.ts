import { createStore, type StoreApi } from 'zustand/vanilla';
import type { OwnList, SharedList } from '../../domain/game/ownLists.ts';
import {
  DEFAULT_PREFERENCES,
  PREFERENCES_FORMAT,
  withList,
  withSharedList,
  type Preferences,
} from '../../domain/preferences.ts';
import type { LocalStore } from '../storage/localStore.ts';

export interface PreferencesState extends Preferences {
  readonly choose: (choices: Partial<Preferences>) => void;
  /** Saves an own list, and makes it the one to play. */
  readonly keepList: (list: OwnList) => void;
  /** The same for a list from a link, which is then played as `mode`. */
  readonly receiveList: (list: SharedList, mode: Preferences['mode']) => void;
  readonly removeList: (id: number) => void;
  readonly reload: () => void;
}

export type PreferencesStore = StoreApi<PreferencesState>;

export function createPreferencesStore(localStore: LocalStore): PreferencesStore {
  const { load, save, onChange } = localStore.getState();
  const saved = (): Preferences => load(PREFERENCES_FORMAT) ?? DEFAULT_PREFERENCES;

  const store = createStore<PreferencesState>((set) => {
    /** Works on what is saved now, so that another tab's choices and lists are kept. */
    function change(choicesFor: (present: Preferences) => Partial<Preferences>): void {
      const present = saved();
      const choices = choicesFor(present);
      set(choices);
      save(PREFERENCES_FORMAT, { ...present, ...choices });
    }

    return {
      ...saved(),
      choose: (choices) => change(() => choices),
      keepList: (list) => change((present) => withList(present, list)),
      receiveList: (list, mode) =>
        change((present) => ({ ...withSharedList(present, list), mode })),
      removeList: (id) =>
        change(({ lists }) => ({ lists: lists.filter((each) => each.id !== id) })),
      reload: () => set(saved()),
    };
  });

  // Nobody tends a wall, so it follows the desk's language. The game's options stay with their tab.
  onChange(PREFERENCES_FORMAT, () => {
    const { lists, language } = saved();
    store.setState({ lists, language });
  });
  return store;
}
