import type { Language } from '../language.ts';
import { makeBlocklist } from './blocklist.ts';
import { hideWord, type Board, type Filler } from './hider.ts';
import { toWord, type Word } from './letters.ts';
import { seededRandom, shuffle } from './random.ts';

export const THEMES = ['animals', 'food', 'nature', 'home', 'play', 'town'] as const;

export type Theme = (typeof THEMES)[number];

/** One language's words, separated by white space. */
export interface WordList {
  readonly themes: Readonly<Record<Theme, string>>;
  readonly blocked: string;
}

/** Which words a game is played with. */
export type WordSource =
  | { readonly list: Language; readonly theme: Theme | 'all' }
  | { readonly list: 'own'; readonly words: readonly string[] };

/** All that is needed to deal boards. */
export interface Deck {
  readonly words: readonly Word[];
  readonly filler: Filler;
}

/** `lists` holds the source's language, or every language for own words, which may be in any. */
export function makeDeck(source: WordSource, lists: readonly WordList[]): Deck {
  const words = (source.list === 'own' ? source.words : themeWords(lists, source.theme)).map(
    toWord,
  );
  const blocked = lists.flatMap((list) => split(list.blocked)).map(toWord);
  return { words, filler: { letters: words.flat(), blocklist: makeBlocklist(blocked) } };
}

/** The word of a game's nth board. The list is gone through whole before any word comes again. */
export function dealWord(deck: Deck, seed: number, index: number): Word {
  const round = Math.floor(index / deck.words.length);
  const order = shuffle(deck.words, seededRandom(`words ${seed} ${round}`));
  return order[index % order.length] ?? [];
}

/** A game's nth board. It depends on nothing that the player did, so a friend gets the same one. */
export function dealBoard(deck: Deck, seed: number, index: number): Board {
  return hideWord(dealWord(deck, seed, index), deck.filler, seededRandom(`board ${seed} ${index}`));
}

function themeWords(lists: readonly WordList[], theme: Theme | 'all'): string[] {
  const themes = theme === 'all' ? THEMES : [theme];
  return lists.flatMap((list) => themes.flatMap((name) => split(list.themes[name])));
}

function split(words: string): string[] {
  return words.trim().split(/\s+/);
}
