import * as v from 'valibot';
import { lettersOf, WORD_GAP } from './letters.ts';

export const MAX_OWN_WORDS = 500;
const MIN_CELLS = 2;
const MAX_CELLS = 20;

/** Twenty Bengali conjuncts fit in this many UTF-16 units. It bounds the length of a link. */
export const MAX_WORD_TEXT_LENGTH = 160;

/** A clue must fit above the grid on a phone. */
export const MAX_CLUE_LENGTH = 120;

const LETTERS_ONLY = /^\p{L}(?:[\p{L}\p{M}]|\u200C|\u200D)*$/u;

export type WordProblem = 'too-short' | 'too-long' | 'not-letters';

export const ownWordsSchema = v.pipe(
  v.array(v.string()),
  v.minLength(1),
  v.maxLength(MAX_OWN_WORDS),
  v.check((words) => words.every((word) => problemWith(word) === undefined)),
  v.readonly(),
);

export const cluesSchema = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(MAX_CLUE_LENGTH))),
  v.maxLength(MAX_OWN_WORDS),
  v.readonly(),
);

export function problemWith(written: string): WordProblem | undefined {
  if (written.length > MAX_WORD_TEXT_LENGTH) return 'too-long';
  // An apostrophe may also stand at either end, as in "girls'".
  const parts = written.replace(/^['’]|['’]$/g, '').split(WORD_GAP);
  if (!parts.every((part) => LETTERS_ONLY.test(part))) return 'not-letters';
  const { length } = lettersOf(written);
  if (length < MIN_CELLS) return 'too-short';
  return length > MAX_CELLS ? 'too-long' : undefined;
}
