import type { Day } from '../../calendar.ts';
import { fail, ok, type Result } from '../../result.ts';
import { labelsOf, THEMES, type Deck, type Theme } from '../deck.ts';
import { SIDE } from '../grid.ts';
import type { ListLanguage } from '../../language.ts';
import { seededRandom, shuffle } from '../random.ts';
import {
  layOut,
  MAX_FILLED_CELLS,
  type LayoutRules,
  type ListedWord,
  type PuzzleGrid,
} from './layout.ts';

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
const MAX_WORDS_PER_GRID = 10;
const MAX_SEARCH_STEPS = 3_000_000;
const SPARE_LETTERS = 'QXZJVW';

export function themeOf(day: Day): Theme {
  return THEMES[day % THEMES.length] ?? 'animals';
}

/** The same for everyone on a date and word list. `deck` holds the words of that day's theme. */
export function dealDailyPuzzle(deck: Deck, list: ListLanguage, day: Day): Puzzle {
  // Do not reword this seed: saved progress and shared links depend on the grids that it gives.
  const rules = rulesFor(deck, `puzzle ${day} ${list}`);
  const bonusWords = deck.words.map((word) => word.join(''));
  const themeWords = wordsOf(deck);
  while (rules.effort.left > 0) {
    const grid = layOut(shuffle(themeWords, rules.random), DAILY_WORDS, rules);
    if (grid?.words.length !== DAILY_WORDS) continue;
    // The shortest words are listed first, since they are the easiest to work out.
    const words = grid.words.toSorted((a, b) => a.word.length - b.word.length);
    return { grids: [{ ...grid, words }], isSecret: true, bonusWords };
  }
  throw new RangeError(`The ${list} list has no puzzle for day ${day}`);
}

/** An own list, shared out evenly over as few grids as hold it. Each `round` gets new grids. */
export function dealOwnPuzzle(
  deck: Deck,
  isStraight: boolean,
  round: number,
): Result<Puzzle, DealProblem> {
  let left = wordsOf(deck);
  const tooLong = left.filter(({ word }) => isStraight && word.length > SIDE);
  if (tooLong.length > 0) {
    return fail({ kind: 'too-long-for-a-line', words: tooLong.map(({ shown }) => shown) });
  }

  const label = `puzzle ${round} ${deck.written.join()}`;
  const rules = { ...rulesFor(deck, label), isStraight, isOwnList: true };
  const grids: PuzzleGrid[] = [];
  while (left.length > 0) {
    const cells = left.reduce((sum, { word }) => sum + word.length, 0);
    const needed = Math.ceil(Math.max(left.length / MAX_WORDS_PER_GRID, cells / MAX_FILLED_CELLS));
    const grid = layOut(left, Math.ceil(left.length / needed), rules);
    if (!grid) return fail({ kind: 'too-alike' });
    grids.push(grid);
    left = left.filter(({ place }) => !grid.words.some((each) => each.place === place));
  }
  return ok({ grids, isSecret: false, bonusWords: [] });
}

function wordsOf(deck: Deck): ListedWord[] {
  return deck.words.map((word, place) => ({ place, word, ...labelsOf(deck, place) }));
}

function rulesFor({ filler, small }: Deck, label: string): LayoutRules {
  return {
    filler,
    spareLetters: (small ? SPARE_LETTERS.toLowerCase() : SPARE_LETTERS).split(''),
    isStraight: false,
    isOwnList: false,
    random: seededRandom(label),
    effort: { left: MAX_SEARCH_STEPS },
  };
}
