import * as v from 'valibot';
import { lettersOf, WORD_GAP } from './letters.ts';

export const MOST_OWN_WORDS = 500;
const FEWEST_CELLS = 2;
const MOST_CELLS = 20;

/** Twenty Bengali conjuncts fit in this many UTF-16 units. It bounds the length of a link. */
export const LONGEST_WORD_TEXT = 160;

/** A clue must fit above the grid on a phone. */
export const LONGEST_CLUE = 120;

const LETTERS_ONLY = /^\p{L}(?:[\p{L}\p{M}]|\u200C|\u200D)*$/u;

export type WordProblem = 'too-short' | 'too-long' | 'not-letters';

export const ownWordsSchema = v.pipe(
  v.array(v.string()),
  v.minLength(1),
  v.maxLength(MOST_OWN_WORDS),
  v.check((words) => words.every((word) => problemWith(word) === undefined)),
  v.readonly(),
);

export const cluesSchema = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(LONGEST_CLUE))),
  v.maxLength(MOST_OWN_WORDS),
  v.readonly(),
);

export function problemWith(written: string): WordProblem | undefined {
  if (written.length > LONGEST_WORD_TEXT) return 'too-long';
  // An apostrophe may also stand at either end, as in "girls'".
  const parts = written.replace(/^['’]|['’]$/g, '').split(WORD_GAP);
  if (!parts.every((part) => LETTERS_ONLY.test(part))) return 'not-letters';
  const { length } = lettersOf(written);
  if (length < FEWEST_CELLS) return 'too-short';
  return length > MOST_CELLS ? 'too-long' : undefined;
}
