import * as v from 'valibot';
import { THEMES, type WordSource } from './game/deck.ts';
import { defaultList, LIST_LANGUAGES } from './game/listLanguage.ts';
import {
  isSameList,
  modeFor,
  ownListSchema,
  sourceOf,
  timedList,
  toOwnList,
  type OwnList,
  type SharedList,
} from './game/ownLists.ts';
import { ownWordsSchema } from './game/ownWords.ts';
import type { Mode } from './game/setup.ts';
import { LANGUAGES, type Language } from './language.ts';
import { countSchema, type Format } from './saved.ts';

const schema = v.object({
  /** Null follows the browser. */
  language: v.nullable(v.picklist(LANGUAGES)),
  /** The built-in list. Null follows the interface language. */
  words: v.nullable(v.picklist(LIST_LANGUAGES)),
  theme: v.picklist(['all', ...THEMES]),
  mode: v.picklist(['classic', 'daily', 'practice', 'lesson']),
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

export const PREFERENCES_FORMAT: Format<Preferences> = {
  key: 'preferences',
  version: 2,
  schema,
  migrations: { 1: fromVersion1 },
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

/** The daily has no own words and no theme. */
export function dailySource({ words }: Preferences, language: Language): WordSource {
  return { list: words ?? defaultList(language), theme: 'all' };
}

/** The game that Start would begin. Only an own list can be a lesson. */
export function chosenGame(
  choices: Preferences,
  language: Language,
): { mode: Mode; source: WordSource } {
  const { mode: kind, words, theme } = choices;
  if (kind === 'daily') return { mode: { kind }, source: dailySource(choices, language) };
  const list = chosenList(choices);
  if (list) return { mode: modeFor(kind, list), source: sourceOf(list) };
  return {
    mode: { kind: kind === 'lesson' ? 'classic' : kind },
    source: { list: words ?? defaultList(language), theme },
  };
}

/** Keeps a list, in place of an earlier one with its id, and makes it the one to play. */
export function withList({ lists }: Preferences, list: OwnList): Partial<Preferences> {
  const isKept = lists.some(({ id }) => id === list.id);
  return {
    lists: isKept ? lists.map((each) => (each.id === list.id ? list : each)) : [...lists, list],
    listId: list.id,
    mode: list.mode,
  };
}

/** The same for a list from a link. Opening a link twice keeps one list. */
export function withSharedList(present: Preferences, list: SharedList): Partial<Preferences> {
  const kept = present.lists.find((each) => isSameList(each, list));
  const freeId = Math.max(0, ...present.lists.map(({ id }) => id)) + 1;
  return withList(present, kept ?? toOwnList(list, freeId));
}
