import type { ListLanguage } from '../language.ts';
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
      /** The words as the teacher wrote them. */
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
  readonly blocked: readonly Word[];
  readonly filler: Filler;
  /** Filler for where the words' own letters will not do. No blocked word holds the first of them. */
  readonly spareLetters: readonly string[];
}

export interface ListedWord {
  /** The word's place in its list. */
  readonly place: number;
  readonly word: Word;
  /** The word as it is written, with its spaces and signs. */
  readonly shown: string;
  /** What the player sees in place of the word. Empty if it has no clue. */
  readonly clue: string;
}

export type DealtGrid = Grid & Pick<ListedWord, 'shown' | 'clue'>;

/** `lists` holds the source's language, or every language for own words, which may be in any. */
export function makeDeck(source: WordSource, lists: readonly WordList[]): Deck {
  const written = source.list === 'own' ? source.words : themeWords(lists, source.theme);
  const { small = false, clues = [] } = source.list === 'own' ? source : {};
  const toCells = (word: string): Word =>
    lettersOf(word, small === 'direct' ? inSmallLetters : inCapitals);
  const words = written.map(toCells);
  const blocked = lists.flatMap((list) => split(list.blocked)).map(toCells);
  const filler = { letters: words.flat(), blocklist: makeBlocklist(blocked) };
  const spareLetters = (small ? 'qxzjvw' : 'QXZJVW').split('');
  return { words, written, clues, small: small !== false, blocked, filler, spareLetters };
}

/** A game's nth grid. It depends on nothing that the player did, so a friend gets the same one. */
export function dealGrid(deck: Deck, seed: number, index: number): DealtGrid {
  const place = placeInDeck(deck, seed, index);
  // Do not reword this seed: released links depend on the grids that it gives.
  const random = seededRandom(`board ${seed} ${index}`);
  const { word, letters, path } = hideWord(deck.words[place] ?? [], deck.filler, random);
  const cased = (cells: Word): Word =>
    deck.small ? cells.map((letter) => letter.toLowerCase()) : cells;
  return { word: cased(word), letters: cased(letters), path, ...labelsOf(deck, place) };
}

/** The word above a game's nth grid. */
export function shownWord(deck: Deck, seed: number, index: number): string {
  return labelsOf(deck, placeInDeck(deck, seed, index)).shown;
}

/** Which word of the list the nth grid has. No word comes again until all have been used. */
function placeInDeck({ words }: Deck, seed: number, index: number): number {
  const round = Math.floor(index / words.length);
  const order = shuffle([...words.keys()], seededRandom(`words ${seed} ${round}`));
  return order[index % order.length] ?? 0;
}

export function listedWords(deck: Deck): ListedWord[] {
  return deck.words.map((word, place) => ({ place, word, ...labelsOf(deck, place) }));
}

/** What the player reads for the word at a place in the list. */
function labelsOf(deck: Deck, place: number): Pick<DealtGrid, 'shown' | 'clue'> {
  const word = deck.written[place] ?? '';
  const capitals = inCapitals(word);
  // With small letters "Tuesday" keeps its capital, but a word typed all in capitals does not.
  const small = word === capitals ? inSmallLetters(word) : word;
  return { shown: deck.small ? small : capitals, clue: deck.clues[place] ?? '' };
}

function themeWords(lists: readonly WordList[], theme: Theme | 'all'): string[] {
  const themes = theme === 'all' ? THEMES : [theme];
  return lists.flatMap((list) => themes.flatMap((name) => split(list.themes[name])));
}

function split(words: string): string[] {
  return words.trim().split(/\s+/);
}
