import { playSounds } from './game/cues.ts';
import { createGameStore, type GameStore } from './game/game.ts';
import { createResultsStore, type ResultsStore } from './game/results.ts';
import { createHallService, type HallService } from './scores/hallConnection.ts';
import { createLanguageStore, type LanguageStore } from './settings/language.ts';
import { createLocalStore, type LocalStore } from './storage/localStore.ts';
import type { Platform } from './ports.ts';
import { createPreferencesStore, type PreferencesStore } from './settings/preferences.ts';
import { createUpdatesStore, type UpdatesStore } from './updates/updates.ts';

/** The stores that the first screen needs. Other panels make their own when they are opened. */
export interface Services {
  readonly platform: Platform;
  readonly localStore: LocalStore;
  readonly preferences: PreferencesStore;
  readonly language: LanguageStore;
  readonly game: GameStore;
  readonly updates: UpdatesStore;
  readonly results: ResultsStore;
  readonly hall: HallService;
  /** A store that is made when a screen first asks for it, and then lives as long as the app. */
  readonly feature: <Store>(create: (services: Services) => Store) => Store;
}

export async function createServices(platform: Platform): Promise<Services> {
  const localStore = createLocalStore(platform.storage);
  const preferences = createPreferencesStore(localStore);
  const results = createResultsStore(platform.database);
  const game = createGameStore(platform, localStore, results);
  const hall = createHallService(platform);
  const updates = createUpdatesStore(platform, () => game.getState().game?.phase === 'running');

  platform.page.onHide(() => game.getState().send({ type: 'pause' }));
  preferences.subscribe(
    (now, before) =>
      now.lists !== before.lists && now.lists.length > 0 && void platform.database.askToPersist(),
  );
  playSounds(game, platform.speaker, preferences);

  const [language] = await Promise.all([
    createLanguageStore(preferences, platform.languageTags),
    game.getState().restore(),
  ]);

  // oxlint-disable-next-line typescript/no-explicit-any -- each key makes its own kind of value
  const features = new Map<unknown, any>();
  const feature: Services['feature'] = (create) => {
    if (!features.has(create)) features.set(create, create(services));
    return features.get(create);
  };
  const services = {
    platform,
    localStore,
    preferences,
    language,
    updates,
    game,
    results,
    hall,
    feature,
  };
  return services;
}
