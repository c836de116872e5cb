// A list's text is the one place that its words and clues are kept in while it is edited.
// The rows on screen are read from it, and a change to a row is written back into it.
import { hasAccentStack } from '../text.ts';
import { inCapitals, inSmallLetters } from './letters.ts';
import { READINGS, type Draft, type OwnList, type Reading } from './ownLists.ts';
import { MAX_OWN_WORDS, problemWith, type WordProblem } from './ownWords.ts';
import { MAX_LIST_NAME_LENGTH } from './setup.ts';
import { titleOf } from './reader/headings.ts';
import { readLines } from './reader/lines.ts';
import { readingsOf, rowsOf } from './reader/rows.ts';

export interface TickedRow {
  readonly word: string;
  readonly clue: string;
  readonly isTicked: boolean;
  readonly problem?: WordProblem | 'repeated' | undefined;
}

export interface ReadDraft {
  readonly rows: readonly TickedRow[];
  /** The ticked words, and their clues as a list keeps them. A list that is too long has none. */
  readonly words: readonly string[];
  readonly clues: readonly string[];
  readonly title: string;
  readonly reading: Reading;
  /** The ways in which the text can be read. */
  readonly readings: readonly Reading[];
  readonly isTooLong: boolean;
}

const MAX_LIST_TEXT_LENGTH = 100_000;

/** Words and clues of this many UTF-16 units still fit in a link. */
const MAX_CONTENT_LENGTH = 90_000;

/** A list with too many words still shows its rows, so that some can be unticked, up to this many. */
const MAX_ROWS = MAX_OWN_WORDS * 2;

/** With `small` letters, Maße and Masse are two words. In capitals they would be one. */
export function readDraft(draft: Draft, small: boolean): ReadDraft {
  const { text } = draft;
  const isRefused =
    text.length > MAX_LIST_TEXT_LENGTH ||
    hasAccentStack(text) ||
    text.split('\n').length > MAX_ROWS * 2;
  const { lines, separator } = readLines(isRefused ? '' : text);
  const offered = readingsOf(lines, separator);
  const reading = draft.reading ?? offered[0] ?? 'word-clue';

  const ticks = new Map(draft.ticks);
  const taken = new Set<string>();
  const rows = rowsOf(lines, reading).map(({ word, clue, isDoubtful }): TickedRow => {
    const key = small ? inSmallLetters(word) : inCapitals(word);
    const problem = problemWith(word) ?? (taken.has(key) ? 'repeated' : undefined);
    if (!isDoubtful || ticks.get(word)) taken.add(key);
    return { word, clue, problem, isTicked: !problem && (ticks.get(word) ?? !isDoubtful) };
  });

  const ticked = rows.filter(({ isTicked }) => isTicked);
  const contentLength = ticked.reduce((sum, { word, clue }) => sum + word.length + clue.length, 0);
  const isTooLong =
    isRefused || ticked.length > MAX_OWN_WORDS || contentLength > MAX_CONTENT_LENGTH;
  const kept = isTooLong ? [] : ticked;
  const title = titleOf(lines).slice(0, MAX_LIST_NAME_LENGTH);
  return {
    rows: rows.slice(0, MAX_ROWS),
    words: kept.map(({ word }) => word),
    clues: kept.some(({ clue }) => clue) ? kept.map(({ clue }) => clue) : [],
    title: ticked[0]?.word === title ? '' : title,
    reading,
    readings: READINGS.filter((each) => each === reading || offered.includes(each)),
    isTooLong,
  };
}

/** A draft that reads back as these rows. No word holds an equals sign, so any clue may follow one. */
export function writeDraft(rows: readonly TickedRow[]): Draft {
  const text = rows.map(({ word, clue }) => (clue ? `${word} = ${clue}` : word)).join('\n');
  const ticks = rows.flatMap(({ word, isTicked, problem }): Draft['ticks'] =>
    problem ? [] : [[word, isTicked]],
  );
  const reading = rows.some(({ clue }) => clue) ? 'word-clue' : 'all-words';
  const exact: Draft = { text, reading, ticks };
  // Where the reader needs no telling, it stays free to make sense of what is typed next.
  const free: Draft = { ...exact, reading: null };
  const [asFree, asExact] = [free, exact].map((each) => JSON.stringify(readDraft(each, true).rows));
  return asFree === asExact ? free : exact;
}

/**
 * A draft that gives a saved list's words and clues. A list from a link has no text, and an earlier
 * release may have read the text differently. The text stays as it was typed wherever it can.
 */
export function draftFor(list: OwnList): Draft {
  const { words, clues, draft, small } = list;
  const { rows, ...read } = readDraft(draft, small);
  if (isSame(read, list)) return draft;

  const ticked = (reading: Reading): Draft => {
    const found = readDraft({ ...draft, reading }, small).rows;
    return { ...draft, reading, ticks: found.map(({ word }) => [word, words.includes(word)]) };
  };
  const others = rows.filter(({ word }) => !words.includes(word));
  return (
    READINGS.map(ticked).find((each) => isSame(readDraft(each, small), list)) ??
    writeDraft([
      ...words.map((word, place) => ({ word, clue: clues[place] ?? '', isTicked: true })),
      ...others.map((row) => ({ ...row, isTicked: false })),
    ])
  );
}

type Content = Pick<OwnList, 'words' | 'clues'>;

function isSame(a: Content, b: Content): boolean {
  return JSON.stringify([a.words, a.clues]) === JSON.stringify([b.words, b.clues]);
}

/**
 * Whether one change to a list's text is more than an edit: it puts other text in place of several
 * words and loses some of them, or it deletes most of the list.
 */
export function replacesList({ words, draft }: OwnList, text: string): boolean {
  const before = draft.text.split('');
  const after = text.split('');
  const start = sharedLength(before, after);
  const end = sharedLength(before.slice(start).toReversed(), after.slice(start).toReversed());
  const untouched = `${text.slice(0, start)}\n${text.slice(text.length - end)}`;
  const touched = words.filter((word) => draft.text.includes(word) && !untouched.includes(word));
  const lost = touched.filter((word) => !text.includes(word));
  const isDeletion = start + end === text.length;
  return touched.length > 1 && lost.length > (isDeletion ? words.length / 2 : 0);
}

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const firstDifference = a.findIndex((unit, index) => unit !== b[index]);
  return firstDifference < 0 ? a.length : firstDifference;
}
