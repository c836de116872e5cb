import { onCue } from './game/cues.ts';
import { createGameStore, type GameStore } from './game/game.ts';
import { createLanguageStore, type LanguageStore } from './settings/language.ts';
import { createLocalStore, type LocalStore } from './storage/localStore.ts';
import type { Platform } from './ports.ts';
import { createPreferencesStore, type PreferencesStore } from './settings/preferences.ts';
import { createUpdatesStore, type UpdatesStore } from './updates/updates.ts';

/** The stores that outlive a panel. The score board and the pizza plan make their own when opened. */
export interface Services {
  readonly platform: Platform;
  readonly localStore: LocalStore;
  readonly preferences: PreferencesStore;
  readonly language: LanguageStore;
  readonly game: GameStore;
  readonly updates: UpdatesStore;
}

export async function createServices(platform: Platform): Promise<Services> {
  const localStore = createLocalStore(platform.storage);
  const preferences = createPreferencesStore(localStore);
  const game = createGameStore(platform, localStore);
  const updates = createUpdatesStore(platform, () => game.getState().game?.phase === 'running');

  platform.page.onHide(() => game.getState().send({ type: 'pause' }));
  game.subscribe((now, before) => {
    const hasBegun = now.game?.phase === 'running' && before.game?.phase !== 'running';
    if (hasBegun && preferences.getState().sound) platform.speaker.wake();
  });
  onCue(game, (cue) => {
    if (preferences.getState().sound) platform.speaker.play(cue);
  });

  const [language] = await Promise.all([
    createLanguageStore(preferences, platform.languageTags),
    game.getState().restore(),
  ]);
  return { platform, localStore, preferences, language, updates, game };
}
