/** The languages of the interface. Word lists have their own, below. */
export const LANGUAGES = ['en', 'hu', 'bn'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The first of the browser's tags, such as `hu-HU`, that the app speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) =>
    LANGUAGES.filter((language) => tag.toLowerCase().split('-')[0] === language),
  );
  return spoken[0] ?? 'en';
}

/** The languages that have a built-in word list. Released links depend on exactly these lists. */
export const LIST_LANGUAGES = ['en', 'hu', 'bn'] as const;

export type ListLanguage = (typeof LIST_LANGUAGES)[number];

/** The list for a player who has not chosen one: that of the interface language, or else English. */
export function defaultList(language: Language): ListLanguage {
  return LIST_LANGUAGES.find((list) => list === language) ?? 'en';
}
