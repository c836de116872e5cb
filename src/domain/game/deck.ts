import type { ListLanguage } from './listLanguage.ts';
import { makeBlocklist } from './blocklist.ts';
import { hideWord, type Grid, type Filler } from './hider.ts';
import { inCapitals, inSmallLetters, lettersOf, type Word } from './letters.ts';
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
  | { readonly list: ListLanguage; readonly theme: Theme | 'all' }
  | {
      readonly list: 'own';
      /** As they were written. */
      readonly words: readonly string[];
      readonly name?: string | undefined;
      /** Each word's clue, or an empty text where it has none. */
      readonly clues?: readonly string[] | undefined;
      /**
       * Small letters. `true` comes only from games of link version 2, which made the grid in
       * capitals first, and so turned ß into ss.
       */
      readonly small?: boolean | 'direct' | undefined;
    };

/** All that is needed to deal grids. */
export interface Deck {
  readonly words: readonly Word[];
  readonly written: readonly string[];
  readonly clues: readonly string[];
  readonly small: boolean;
  readonly filler: Filler;
}

export interface DealtGrid extends Grid {
  /** The word as it stands above the grid, with its spaces and signs. */
  readonly shown: string;
  /** What the player sees in place of the word. Empty if it has no clue. */
  readonly clue: string;
}

/** `lists` holds the source's language, or every language for own words, which may be in any. */
export function makeDeck(source: WordSource, lists: readonly WordList[]): Deck {
  const written = source.list === 'own' ? source.words : themeWords(lists, source.theme);
  const { small = false, clues = [] } = source.list === 'own' ? source : {};
  const toCells = (word: string): Word =>
    lettersOf(word, small === 'direct' ? inSmallLetters : inCapitals);
  const words = written.map(toCells);
  const blocked = lists.flatMap((list) => split(list.blocked)).map(toCells);
  const filler = { letters: words.flat(), blocklist: makeBlocklist(blocked) };
  return { words, written, clues, small: small !== false, filler };
}

/** A game's nth grid. It depends on nothing that the player did, so a friend gets the same one. */
export function dealGrid(deck: Deck, seed: number, index: number): DealtGrid {
  const place = placeInDeck(deck, seed, index);
  // Released links depend on this very text.
  const random = seededRandom(`board ${seed} ${index}`);
  const { word, letters, path } = hideWord(deck.words[place] ?? [], deck.filler, random);
  const cased = (cells: Word): Word =>
    deck.small ? cells.map((letter) => letter.toLowerCase()) : cells;
  const clue = deck.clues[place] ?? '';
  return { word: cased(word), letters: cased(letters), path, shown: show(deck, place), clue };
}

/** The word above a game's nth grid. */
export function shownWord(deck: Deck, seed: number, index: number): string {
  return show(deck, placeInDeck(deck, seed, index));
}

/** The list is gone through whole before any word comes again. */
function placeInDeck({ words }: Deck, seed: number, index: number): number {
  const round = Math.floor(index / words.length);
  const order = shuffle([...words.keys()], seededRandom(`words ${seed} ${round}`));
  return order[index % order.length] ?? 0;
}

/** With small letters "Tuesday" keeps its capital, but a word typed all in capitals does not. */
export function show({ written, small }: Deck, place: number): string {
  const word = written[place] ?? '';
  const capitals = inCapitals(word);
  if (!small) return capitals;
  return word === capitals ? inSmallLetters(word) : word;
}

function themeWords(lists: readonly WordList[], theme: Theme | 'all'): string[] {
  const themes = theme === 'all' ? THEMES : [theme];
  return lists.flatMap((list) => themes.flatMap((name) => split(list.themes[name])));
}

function split(words: string): string[] {
  return words.trim().split(/\s+/);
}
