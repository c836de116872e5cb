import type { Day } from '../../calendar.ts';
import { listedWords, THEMES, type Deck, type Theme } from '../deck.ts';
import { CELLS, type Path } from '../grid.ts';
import type { ListLanguage } from '../../language.ts';
import { seededRandom, shuffle } from '../random.ts';
import { layOut, MAX_FILLED_CELLS, type LayoutRules, type PuzzleGrid } from './layout.ts';

export interface Puzzle {
  readonly grids: readonly PuzzleGrid[];
  /** The player is told only where each word starts and how long it is. */
  readonly isSecret: boolean;
  readonly riddle?: {
    readonly text: string;
    /** The filler's cells, in the order in which their letters go out. */
    readonly filler: Path;
  };
  /** A theme's words, by which a bonus that an earlier release has saved is named. */
  readonly themeWords?: readonly string[];
}

export const DAILY_WORDS = 8;
const MAX_WORDS_PER_GRID = 10;
const MAX_SEARCH_STEPS = 3_000_000;

export function themeOf(day: Day): Theme {
  return THEMES[day % THEMES.length] ?? 'animals';
}

/** The key word comes after the eight others in its puzzle's list. */
export const KEY_PLACE = DAILY_WORDS;

/** The same for everyone on a date and word list. `deck` holds the riddle's words, and then its key word. */
export function dealRiddlePuzzle(deck: Deck, text: string, list: ListLanguage, day: Day): Puzzle {
  // Do not reword this seed: saved progress and shared links depend on the grids that it gives.
  const rules = rulesFor(deck, `riddle ${day} ${list}`);
  const grid = dailyGrid(deck.words.length, rules);
  const key = grid.words.filter(({ place }) => place === KEY_PLACE);
  const words = [...grid.words.filter((word) => !key.includes(word)), ...key];
  const free = CELLS.filter((cell) => !words.some(({ path }) => path.includes(cell)));
  return {
    grids: [{ ...grid, words }],
    isSecret: true,
    riddle: { text, filler: shuffle(free, rules.random) },
  };
}

/** A day before the riddles has eight words of a theme, whose words `deck` holds. */
export function dealThemePuzzle(deck: Deck, list: ListLanguage, day: Day): Puzzle {
  // Do not reword this seed either.
  const grid = dailyGrid(DAILY_WORDS, rulesFor(deck, `puzzle ${day} ${list}`));
  return { grids: [grid], isSecret: true, themeWords: deck.words.map((word) => word.join('')) };
}

function dailyGrid(count: number, rules: LayoutRules): PuzzleGrid {
  const listed = listedWords(rules.deck);
  while (rules.effort.left > 0) {
    const grid = layOut(shuffle(listed, rules.random), count, rules);
    if (grid?.words.length !== count) continue;
    // The shortest words are listed first, since they are the easiest to work out.
    return { ...grid, words: grid.words.toSorted((a, b) => a.word.length - b.word.length) };
  }
  throw new RangeError(`No grid holds ${count} of ${rules.deck.written.join()}`);
}

/**
 * An own list, shared out evenly over as few grids as hold it. Each `round` gets new grids.
 * The answer is undefined if the words are too much alike to be kept apart.
 */
export function dealOwnPuzzle(deck: Deck, isStraight: boolean, round: number): Puzzle | undefined {
  let left = listedWords(deck);
  const label = `puzzle ${round} ${deck.written.join()}`;
  const rules = { ...rulesFor(deck, label), isStraight, isOwnList: true };
  const grids: PuzzleGrid[] = [];
  while (left.length > 0) {
    const cells = left.reduce((sum, { word }) => sum + word.length, 0);
    const needed = Math.ceil(Math.max(left.length / MAX_WORDS_PER_GRID, cells / MAX_FILLED_CELLS));
    const grid = layOut(left, Math.ceil(left.length / needed), rules);
    if (!grid) return undefined;
    grids.push(grid);
    left = left.filter(({ place }) => !grid.words.some((each) => each.place === place));
  }
  return { grids, isSecret: false };
}

function rulesFor(deck: Deck, label: string): LayoutRules {
  const effort = { left: MAX_SEARCH_STEPS };
  return { deck, isStraight: false, isOwnList: false, random: seededRandom(label), effort };
}
