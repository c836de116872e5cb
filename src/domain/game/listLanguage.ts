import type { Language } from '../language.ts';

/** The languages that have a built-in word list. Released links depend on exactly these lists. */
export const LIST_LANGUAGES = ['en', 'hu', 'bn'] as const;

export type ListLanguage = (typeof LIST_LANGUAGES)[number];

/** The list for a player who has not chosen one: that of the interface language, or else English. */
export function defaultList(language: Language): ListLanguage {
  return LIST_LANGUAGES.find((list) => list === language) ?? 'en';
}
