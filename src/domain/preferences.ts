import * as v from 'valibot';
import { THEMES, type WordSource } from './game/deck.ts';
import { ownWordsSchema } from './game/ownWords.ts';
import { LANGUAGES, type Language } from './language.ts';
import type { Format } from './saved.ts';

const schema = v.object({
  /** Null follows the browser. */
  language: v.nullable(v.picklist(LANGUAGES)),
  /** Null follows the interface language. */
  words: v.nullable(v.picklist([...LANGUAGES, 'own'])),
  theme: v.picklist(['all', ...THEMES]),
  mode: v.picklist(['classic', 'daily', 'practice']),
  ownWords: v.nullable(ownWordsSchema),
  tapLetters: v.boolean(),
  sound: v.boolean(),
  playerName: v.string(),
});

export type Preferences = v.InferOutput<typeof schema>;

export const PREFERENCES_FORMAT: Format<Preferences> = { key: 'preferences', version: 1, schema };

export const DEFAULT_PREFERENCES: Preferences = {
  language: null,
  words: null,
  theme: 'all',
  mode: 'classic',
  ownWords: null,
  tapLetters: false,
  sound: true,
  playerName: '',
};

/** The words that Start would deal. The daily game has no own words and no theme. */
export function chosenSource(choices: Preferences, language: Language): WordSource {
  const { words, ownWords, mode, theme } = choices;
  if (words === 'own' && ownWords && mode !== 'daily') return { list: 'own', words: ownWords };
  const list = words === null || words === 'own' ? language : words;
  return { list, theme: mode === 'daily' ? 'all' : theme };
}
