import * as v from 'valibot';
import { THEMES, type WordSource } from './game/deck.ts';
import { MODES } from './game/modes.ts';
import {
  LIST_MODES,
  modeFor,
  ownListSchema,
  sourceOf,
  timedList,
  toOwnList,
  type OwnList,
  type Pastime,
} from './game/ownLists.ts';
import { ownWordsSchema } from './game/ownWords.ts';
import {
  defaultList,
  LANGUAGES,
  LIST_LANGUAGES,
  type Language,
  type ListLanguage,
} from './language.ts';
import { countSchema, type Format } from './saved.ts';

const schema = v.object({
  /** Null follows the browser. */
  language: v.nullable(v.picklist(LANGUAGES)),
  /** The built-in list. Null follows the interface language. */
  words: v.nullable(v.picklist(LIST_LANGUAGES)),
  theme: v.picklist(['all', ...THEMES]),
  mode: v.picklist(LIST_MODES),
  lists: v.array(ownListSchema),
  /** The own list that is played in place of the built-in one. */
  listId: v.nullable(countSchema),
  tapLetters: v.boolean(),
  sound: v.boolean(),
  playerName: v.string(),
});

export type Preferences = v.InferOutput<typeof schema>;

/** Version 1 had one own list, with no name. */
const fromVersion1 = v.pipe(
  v.looseObject({ words: v.nullable(v.string()), ownWords: v.nullable(ownWordsSchema) }),
  v.transform(({ words, ownWords, ...rest }) => ({
    ...rest,
    words: words === 'own' ? null : words,
    lists: ownWords ? [toOwnList(timedList(ownWords), 0)] : [],
    listId: ownWords && words === 'own' ? 0 : null,
  })),
);

/** In version 2 the daily could be chosen as what Start begins. Now it has only its own button. */
const fromVersion2 = v.pipe(
  v.looseObject({ mode: v.string() }),
  v.transform((saved) => (saved.mode === 'daily' ? { ...saved, mode: 'classic' } : saved)),
);

/** Version 4 changed only how a list's text is read, which `draftFor` allows for. */
export const PREFERENCES_FORMAT: Format<Preferences> = {
  key: 'preferences',
  version: 4,
  schema,
  migrations: { 1: fromVersion1, 2: fromVersion2, 3: v.unknown() },
};

export const DEFAULT_PREFERENCES: Preferences = {
  language: null,
  words: null,
  theme: 'all',
  mode: 'classic',
  lists: [],
  listId: null,
  tapLetters: false,
  sound: true,
  playerName: '',
};

export function chosenList({ lists, listId }: Preferences): OwnList | undefined {
  return lists.find(({ id }) => id === listId);
}

/** The dailies are played with a built-in list, even while an own list is chosen. */
export function builtInList({ words }: Preferences, language: Language): ListLanguage {
  return words ?? defaultList(language);
}

/** What Start would begin. Only an own list can be a lesson or a puzzle. */
export function chosenGame(
  choices: Preferences,
  language: Language,
): { mode: Pastime; source: WordSource } {
  const { mode: kind, theme } = choices;
  const list = chosenList(choices);
  if (list) return { mode: modeFor(kind, list), source: sourceOf(list) };
  return {
    mode: modeFor(MODES[kind].needsOwnList ? 'classic' : kind, {}),
    source: { list: builtInList(choices, language), theme },
  };
}
