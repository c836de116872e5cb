import type { Day } from '../../calendar.ts';
import { fail, ok, type Result } from '../../result.ts';
import { show, THEMES, type Deck, type Theme } from '../deck.ts';
import { SIDE } from '../grid.ts';
import type { ListLanguage } from '../listLanguage.ts';
import { seededRandom, shuffle } from '../random.ts';
import {
  layOut,
  MOST_FILLED_CELLS,
  type Layout,
  type LayoutRules,
  type Planted,
} from './layout.ts';

export interface HiddenWord extends Planted {
  /** The word as it is written, with its spaces and signs. */
  readonly shown: string;
  /** Empty if the word has none. */
  readonly clue: string;
}

export interface PuzzleGrid {
  readonly letters: readonly string[];
  readonly words: readonly HiddenWord[];
}

export interface Puzzle {
  readonly grids: readonly PuzzleGrid[];
  /** The player is told only where each word starts and how long it is. */
  readonly isSecret: boolean;
  /** Any of these that lies on the grid by chance is a bonus. */
  readonly bonusWords: readonly string[];
}

export type DealProblem =
  | { readonly kind: 'too-long-for-a-line'; readonly words: readonly string[] }
  | { readonly kind: 'too-alike' };

const DAILY_WORDS = 8;
const MOST_WORDS_A_GRID = 10;
const MOST_SEARCH_STEPS = 3_000_000;
const SPARE_LETTERS = 'QXZJVW';

export function themeOf(day: Day): Theme {
  return THEMES[day % THEMES.length] ?? 'animals';
}

/** The same for everyone on a date and word list. `deck` holds the words of that day's theme. */
export function dealDailyPuzzle(deck: Deck, list: ListLanguage, day: Day): Puzzle {
  // Saved progress and shared links depend on this very text.
  const rules = rulesFor(deck, `puzzle ${day} ${list}`);
  const bonusWords = deck.words.map((word) => word.join(''));
  while (rules.effort.left > 0) {
    const layout = layOut(shuffle(wordsOf(deck), rules.random), DAILY_WORDS, rules);
    if (layout?.planted.length !== DAILY_WORDS) continue;
    // The shortest words are listed first, since they are the easiest to work out.
    const planted = layout.planted.toSorted((a, b) => a.word.length - b.word.length);
    return { grids: [toGrid({ ...layout, planted }, deck)], isSecret: true, bonusWords };
  }
  throw new RangeError(`The ${list} list has no puzzle for day ${day}`);
}

/** An own list, shared out evenly over as few grids as hold it. Each `round` lies differently. */
export function dealOwnPuzzle(
  deck: Deck,
  isStraight: boolean,
  round: number,
): Result<Puzzle, DealProblem> {
  let left = wordsOf(deck);
  const tooLong = left.filter(({ word }) => isStraight && word.length > SIDE);
  if (tooLong.length > 0) {
    const words = tooLong.map(({ place }) => show(deck, place));
    return fail({ kind: 'too-long-for-a-line', words });
  }

  const label = `puzzle ${round} ${deck.written.join()}`;
  const rules = { ...rulesFor(deck, label), isStraight, isOwnList: true };
  const grids: PuzzleGrid[] = [];
  while (left.length > 0) {
    const cells = left.reduce((sum, { word }) => sum + word.length, 0);
    const needed = Math.ceil(Math.max(left.length / MOST_WORDS_A_GRID, cells / MOST_FILLED_CELLS));
    const layout = layOut(left, Math.ceil(left.length / needed), rules);
    if (!layout) return fail({ kind: 'too-alike' });
    grids.push(toGrid(layout, deck));
    left = left.filter(({ place }) => !layout.planted.some((each) => each.place === place));
  }
  return ok({ grids, isSecret: false, bonusWords: [] });
}

function wordsOf(deck: Deck): Omit<Planted, 'path'>[] {
  return deck.words.map((word, place) => ({ word, place }));
}

function rulesFor({ filler, small }: Deck, label: string): LayoutRules {
  return {
    filler,
    spareLetters: (small ? SPARE_LETTERS.toLowerCase() : SPARE_LETTERS).split(''),
    isStraight: false,
    isOwnList: false,
    random: seededRandom(label),
    effort: { left: MOST_SEARCH_STEPS },
  };
}

function toGrid({ letters, planted }: Layout, deck: Deck): PuzzleGrid {
  const words = planted.map((each) => ({
    ...each,
    shown: show(deck, each.place),
    clue: deck.clues[each.place] ?? '',
  }));
  return { letters, words };
}
