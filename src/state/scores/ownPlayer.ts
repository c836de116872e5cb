import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Format } from '../../domain/saved.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { createLocalStore } from '../storage/localStore.ts';

/** The player whom the name in the preferences last stood for. It is ignored once that name is another. */
export const OWN_PLAYER_FORMAT: Format<{ id: string; name: string }> = {
  key: 'own-player',
  version: 1,
  schema: v.object({ id: idSchema, name: v.string() }),
};

/**
 * The id of this device's player, once the hall shows them. Their name is `playerName` in the preferences,
 * which the word search and the races use too, and which follows a rename or a merge.
 */
export function createOwnPlayerStore({
  platform,
  preferences,
  hall,
}: Services): StoreApi<string | undefined> {
  const { load, save } = createLocalStore(platform.storage).getState();
  const store = createStore<string | undefined>(() => undefined);
  let stop: Stop | undefined;

  function follow(): void {
    stop?.();
    const name = preferences.getState().playerName;
    const remembered = load(OWN_PLAYER_FORMAT);
    const player = remembered?.name === name ? remembered.id : undefined;
    store.setState(player, true);
    if (!name) return;

    stop = hall.watch({ view: 'who-is', name, player }, (answer) => {
      if (!answer.ok) return;
      const found = answer.value;
      store.setState(found?.id, true);
      if (!found || (found.wasFoundById && found.name === name)) return;
      // The first id is kept through a merge, so that an Undo of the merge gives the phone its own player back.
      save(OWN_PLAYER_FORMAT, { id: (found.wasFoundById && player) || found.id, name: found.name });
      if (found.name === name) follow();
      else preferences.getState().choose({ playerName: found.name });
    });
  }

  preferences.subscribe((now, before) => now.playerName !== before.playerName && follow());
  follow();
  return store;
}
