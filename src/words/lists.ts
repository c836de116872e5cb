import type { WordList, WordSource } from '../domain/game/deck.ts';
import type { RiddleSet } from '../domain/game/puzzle/riddles.ts';
import { LIST_LANGUAGES, type ListLanguage } from '../domain/language.ts';

const LOADERS: Readonly<Record<ListLanguage, () => Promise<{ list: WordList }>>> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  bn: () => import('./bn.ts'),
};

const RIDDLE_LOADERS: Readonly<
  Record<ListLanguage, () => Promise<{ sets: readonly RiddleSet[] }>>
> = {
  en: () => import('./riddles/en.ts'),
  hu: () => import('./riddles/hu.ts'),
  bn: () => import('./riddles/bn.ts'),
};

export async function riddlesFor(list: ListLanguage): Promise<readonly RiddleSet[]> {
  return (await RIDDLE_LOADERS[list]()).sets;
}

/** The lists that `makeDeck` needs for a source. Each is fetched when first asked for. */
export function listsFor(source: WordSource): Promise<WordList[]> {
  const languages = source.list === 'own' ? LIST_LANGUAGES : [source.list];
  return Promise.all(languages.map(async (language) => (await LOADERS[language]()).list));
}
