import { isSameList } from '../../domain/game/links.ts';
import {
  toOwnList,
  type ListMode,
  type OwnList,
  type SharedList,
} from '../../domain/game/ownLists.ts';
import type { PreferencesStore } from '../settings/preferences.ts';

// Own lists are saved among the preferences.

/** Saves a list, in place of an earlier one with its id, and makes it the one to play. */
export function keepList(preferences: PreferencesStore, list: OwnList): void {
  const { saved, choose } = preferences.getState();
  const { lists, mode } = saved();
  const isKept = lists.some(({ id }) => id === list.id);
  choose({
    lists: isKept ? lists.map((each) => (each.id === list.id ? list : each)) : [...lists, list],
    listId: list.id,
    // Practice is the player's own choice, and no list opens as it.
    mode: mode === 'practice' ? mode : list.mode,
  });
}

/** Keeps a list from a link, to be played as `mode`. Opening a link twice keeps one list. */
export function receiveList(
  preferences: PreferencesStore,
  shared: SharedList,
  mode: ListMode,
): OwnList {
  const { saved, choose } = preferences.getState();
  const { lists } = saved();
  const freeId = Math.max(0, ...lists.map(({ id }) => id)) + 1;
  const list = lists.find((each) => isSameList(each, shared)) ?? toOwnList(shared, freeId);
  keepList(preferences, list);
  choose({ mode });
  return list;
}

export function removeList(preferences: PreferencesStore, id: number): void {
  const { saved, choose } = preferences.getState();
  choose({ lists: saved().lists.filter((each) => each.id !== id) });
}
