import * as v from 'valibot';
import { fail, ok, type Result } from '../result.ts';
import { tidyText } from '../text.ts';
import { toWord } from './letters.ts';

export const MOST_OWN_WORDS = 500;
const FEWEST_CELLS = 2;
const MOST_CELLS = 20;

/** Room for twenty Bengali conjuncts. It bounds the length of a link. */
const LONGEST_WORD_TEXT = 160;
const LONGEST_LIST_TEXT = 100_000;

const LETTERS_ONLY = /^\p{L}(?:[\p{L}\p{M}]|\u200C|\u200D)*$/u;

/** Bullets and numbering, as in a list copied from a worksheet. */
const LIST_MARKER = /^(?:[-*•–]\s+|\p{Nd}+[.)]\s*)/u;

type EntryProblem = 'too-short' | 'too-long' | 'not-letters' | 'repeated';

interface OwnWords {
  readonly words: readonly string[];
  readonly leftOut: readonly { readonly entry: string; readonly problem: EntryProblem }[];
}

export const ownWordsSchema = v.pipe(
  v.array(v.string()),
  v.minLength(1),
  v.maxLength(MOST_OWN_WORDS),
  v.check((words) => words.every((word) => problemWith(word) === undefined)),
  v.readonly(),
);

export function readOwnWords(text: string): Result<OwnWords, 'too-many'> {
  if (text.length > LONGEST_LIST_TEXT) return fail('too-many');
  const words = new Set<string>();
  const leftOut: OwnWords['leftOut'][number][] = [];

  for (const piece of text.split(/[\n\r\t,;，、；]/)) {
    const entry = tidyText(piece).replace(LIST_MARKER, '');
    if (entry === '') continue;
    const word = entry.toUpperCase().normalize('NFC');
    const problem = words.has(word) ? 'repeated' : problemWith(word);
    if (problem) leftOut.push({ entry, problem });
    else if (words.add(word).size > MOST_OWN_WORDS) return fail('too-many');
  }
  return ok({ words: [...words], leftOut });
}

function problemWith(text: string): EntryProblem | undefined {
  if (text.length > LONGEST_WORD_TEXT) return 'too-long';
  if (!LETTERS_ONLY.test(text)) return 'not-letters';
  const { length } = toWord(text);
  if (length < FEWEST_CELLS) return 'too-short';
  return length > MOST_CELLS ? 'too-long' : undefined;
}
