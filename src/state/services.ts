import { playSounds } from './game/cues.ts';
import { createGameStore, type GameStore } from './game/game.ts';
import { createResultsStore, type ResultsStore } from './game/results.ts';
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
  readonly results: ResultsStore;
}

export async function createServices(platform: Platform): Promise<Services> {
  const localStore = createLocalStore(platform.storage);
  const preferences = createPreferencesStore(localStore);
  const results = createResultsStore(platform.database);
  const game = createGameStore(platform, localStore, results);
  const updates = createUpdatesStore(platform, () => game.getState().game?.phase === 'running');

  platform.page.onHide(() => game.getState().send({ type: 'pause' }));
  playSounds(game, platform.speaker, preferences);

  const [language] = await Promise.all([
    createLanguageStore(preferences, platform.languageTags),
    game.getState().restore(),
  ]);
  return { platform, localStore, preferences, language, updates, game, results };
}
