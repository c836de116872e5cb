import { createStore, type StoreApi } from 'zustand/vanilla';
import { preferredLanguage, type Language } from '../../domain/language.ts';
import { serialQueue } from '../../domain/serialQueue.ts';
import { CATALOGUES, type Core, type Section, type Sections } from '../../i18n/messages.ts';
import type { PreferencesStore } from './preferences.ts';

interface Wording {
  readonly language: Language;
  readonly messages: Core & Partial<Sections>;
}

/** The language on screen. It follows the preference as soon as the words have arrived. */
interface LanguageState extends Wording {
  readonly loadFailed: boolean;
  /** Adds a section to `messages`, in this and every later language. */
  readonly fetchSection: (section: Section) => Promise<void>;
}

export type LanguageStore = StoreApi<LanguageState>;

export async function createLanguageStore(
  preferences: PreferencesStore,
  browserTags: readonly string[],
): Promise<LanguageStore> {
  const wanted = (): Language => preferences.getState().language ?? preferredLanguage(browserTags);
  const first = await fetchWording(wanted(), []).catch(() => fetchWording('en', []));
  const sections = new Map<Section, Promise<void>>();
  // Fetches run one at a time, so that a slow one cannot undo a later one.
  const enqueue = serialQueue();

  const store = createStore<LanguageState>((_, get) => ({
    ...first,
    loadFailed: first.language !== wanted(),
    fetchSection(section) {
      const arrival = sections.get(section) ?? enqueue(() => show(get().language));
      sections.set(section, arrival);
      // A section that failed is forgotten, so that it fails no other and can be asked for again.
      arrival.catch(() => sections.delete(section));
      return arrival;
    },
  }));

  async function show(language: Language): Promise<void> {
    const wording = await fetchWording(language, [...sections.keys()]);
    store.setState({ ...wording, loadFailed: false });
  }

  preferences.subscribe((now, before) => {
    if (now.language === before.language) return;
    enqueue(() => show(wanted())).catch(() => store.setState({ loadFailed: true }));
  });
  return store;
}

async function fetchWording(language: Language, sections: readonly Section[]): Promise<Wording> {
  const catalogue = CATALOGUES[language];
  const [{ core }, ...rest] = await Promise.all([
    catalogue.core(),
    ...sections.map((section) => catalogue[section]()),
  ]);
  return { language, messages: Object.assign({ ...core }, ...rest) };
}
