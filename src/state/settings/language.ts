import { createStore, type StoreApi } from 'zustand/vanilla';
import { preferredLanguage, type Language } from '../../domain/language.ts';
import { serialQueue } from '../../domain/serialQueue.ts';
import { CATALOGUES, type Messages } from '../../i18n/messages.ts';
import type { PreferencesStore } from './preferences.ts';

interface Wording {
  readonly language: Language;
  readonly messages: Messages;
}

/** The language on screen. It follows the preference as soon as the words have arrived. */
interface LanguageState extends Wording {
  readonly loadFailed: boolean;
}

export type LanguageStore = StoreApi<LanguageState>;

export async function createLanguageStore(
  preferences: PreferencesStore,
  browserTags: readonly string[],
): Promise<LanguageStore> {
  const wanted = (): Language => preferences.getState().language ?? preferredLanguage(browserTags);
  const first = await fetchWording(wanted()).catch(() => fetchWording('en'));
  const store = createStore<LanguageState>(() => ({
    ...first,
    loadFailed: first.language !== wanted(),
  }));
  // Fetches run one at a time, so that a slow one cannot undo a later one.
  const enqueue = serialQueue();

  preferences.subscribe((now, before) => {
    if (now.language === before.language) return;
    enqueue(() => fetchWording(wanted())).then(
      (wording) => store.setState({ ...wording, loadFailed: false }),
      () => store.setState({ loadFailed: true }),
    );
  });
  return store;
}

async function fetchWording(language: Language): Promise<Wording> {
  return { language, messages: await CATALOGUES[language]() };
}
