import { createStore, type StoreApi } from 'zustand/vanilla';
import { preferredLanguage, type Language } from '../domain/language.ts';
import { core } from '../i18n/en/core.ts';
import { CATALOGUES, type Core, type Section, type Sections } from '../i18n/messages.ts';
import type { PreferencesStore } from './preferences.ts';

/** The language on screen. It follows the preference as soon as the words have arrived. */
interface LanguageState {
  readonly language: Language;
  readonly messages: Core & Partial<Sections>;
  readonly loadFailed: boolean;
  /** Adds a section to `messages`, in this and every later language. */
  readonly fetchSection: (section: Section) => Promise<void>;
}

export type LanguageStore = StoreApi<LanguageState>;

export async function createLanguageStore(
  preferences: PreferencesStore,
  browserTags: readonly string[],
): Promise<LanguageStore> {
  const sections = new Map<Section, Promise<void>>();
  let latest: Promise<unknown> = Promise.resolve();

  const store = createStore<LanguageState>((_, get) => ({
    language: 'en',
    messages: core,
    loadFailed: false,
    fetchSection(section) {
      const arrival = sections.get(section) ?? show(() => get().language);
      sections.set(section, arrival);
      return arrival;
    },
  }));

  /** Swaps all the words at once. Calls take turns, so that a slow one cannot undo a later one. */
  function show(choose: () => Language): Promise<void> {
    const shown = latest.then(async () => {
      const language = choose();
      const catalogue = CATALOGUES[language];
      const [main, ...rest] = await Promise.all([
        catalogue.core(),
        ...Array.from(sections.keys(), (section) => catalogue[section]()),
      ]);
      const messages = Object.assign({ ...main.core }, ...rest);
      store.setState({ language, messages, loadFailed: false });
    });
    latest = shown.catch(() => {});
    return shown;
  }

  function followPreference(): Promise<void> {
    const wanted = preferences.getState().language ?? preferredLanguage(browserTags);
    return show(() => wanted).catch(() => store.setState({ loadFailed: true }));
  }

  preferences.subscribe((now, before) => {
    if (now.language !== before.language) void followPreference();
  });
  await followPreference();
  return store;
}
