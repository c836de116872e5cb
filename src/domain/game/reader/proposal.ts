// The second step: from rows to words, each with a tick. The reader proposes, the teacher decides.
import { fail, ok, type Result } from '../../result.ts';
import { hasAccentStack, tidyText } from '../../text.ts';
import type { Draft } from '../ownLists.ts';
import { LONGEST_WORD_TEXT, MOST_OWN_WORDS, problemWith, type WordProblem } from '../ownWords.ts';
import { COMMA, isMostly, LETTER, readRows, WORD_BREAK, type Row } from './rows.ts';

const LONGEST_LIST_TEXT = 100_000;

/** Room for a full list beside several columns that do not count. */
const MOST_ENTRIES = MOST_OWN_WORDS * 6;

/** "Look forward to" is a phrase. More words than that are a list or a sentence. */
const MOST_WORDS_A_PHRASE = 3;

const EDGE_SIGNS = /^[\s"“”„«»‘*]+|[\s"“”„«»*.!?…।]+$/g;

interface LeftOut {
  readonly entry: string;
  readonly problem: WordProblem | 'repeated' | 'note';
}

export interface Proposal {
  readonly candidates: readonly { readonly word: string; readonly isTicked: boolean }[];
  /** Each with its first words. A list without columns has one. */
  readonly columns: readonly { readonly sample: readonly string[]; readonly counts: boolean }[];
  /** Null where no entry has a space in it. */
  readonly splitsAtSpaces: boolean | null;
  readonly leftOut: readonly LeftOut[];
}

interface Entry {
  readonly text: string;
  readonly column: number;
  readonly isDoubtful: boolean;
}

export function propose(draft: Draft): Result<Proposal, 'too-many'> {
  if (draft.text.length > LONGEST_LIST_TEXT || hasAccentStack(draft.text)) return fail('too-many');
  const { rows, notes } = readRows(draft.text);
  const entries = rows.flatMap(entriesOf);
  const width = entries.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const chosen = draft.columns?.filter((column) => column < width);
  // In an alphabet, "A - apple", the first column holds no words.
  const isAlphabet =
    width > 1 &&
    entries.every(({ text, column }) => column > 0 || problemWith(text) === 'too-short');
  const firstColumn = isAlphabet ? 1 : 0;
  const counts = (column: number): boolean =>
    chosen && width > 1 ? chosen.includes(column) : column === firstColumn;

  const splitsAtSpaces = draft.splitsAtSpaces ?? looksSpaced(rows);
  const leftOut = notes.map((entry): LeftOut => ({ entry, problem: 'note' }));
  const ticks = new Map(draft.ticks);
  const candidates = new Map<string, Proposal['candidates'][number]>();

  function consider(entry: Entry): void {
    const isWanted = counts(entry.column) && !entry.isDoubtful;
    const leaveOut = (text: string, problem: LeftOut['problem']): void => {
      if (counts(entry.column)) leftOut.push({ entry: text, problem });
    };
    const isLong = wordCount(entry.text) > MOST_WORDS_A_PHRASE && draft.splitsAtSpaces === null;
    const splits = counts(entry.column) && (splitsAtSpaces || isLong);
    const mayBeNote = entries.length > 1 && draft.splitsAtSpaces !== false;
    if (mayBeNote && isSentence(entry.text)) return leaveOut(entry.text, 'note');

    for (const piece of splits ? entry.text.split(' ') : [entry.text]) {
      if (!LETTER.test(piece)) continue;
      const word = tidyWord(piece);
      const key = word.toUpperCase();
      const problem = problemWith(word) ?? (candidates.has(key) ? 'repeated' : undefined);
      if (problem) leaveOut(word, problem);
      else candidates.set(key, { word, isTicked: ticks.get(word) ?? isWanted });
    }
  }

  if (entries.length > MOST_ENTRIES) return fail('too-many');
  // The columns that count come first, so that a word which is also in another keeps its tick.
  const rank = (entry: Entry): number => (counts(entry.column) ? 0 : 1 + entry.column);
  entries.toSorted((a, b) => rank(a) - rank(b)).forEach(consider);
  if (candidates.size > MOST_ENTRIES) return fail('too-many');

  return ok({
    candidates: [...candidates.values()],
    columns: Array.from({ length: width }, (_, column) => ({
      sample: entries
        .filter((entry) => entry.column === column)
        .slice(0, 3)
        .map(({ text }) => text),
      counts: counts(column),
    })),
    splitsAtSpaces: entries.some(({ text }) => text.includes(' ')) ? splitsAtSpaces : null,
    leftOut,
  });
}

export function tickedWords({ candidates }: Proposal): Result<string[], 'too-many'> {
  const words = candidates.filter(({ isTicked }) => isTicked).map(({ word }) => word);
  return words.length > MOST_OWN_WORDS ? fail('too-many') : ok(words);
}

function entriesOf({ cells, isDoubtful }: Row): Entry[] {
  return cells.flatMap((cell, column) =>
    (isSentence(cell.trim()) && !isCommaList(cell) ? [cell] : cell.split(WORD_BREAK))
      .filter((text) => LETTER.test(text))
      .map((text) => ({ text: tidyText(text), column, isDoubtful })),
  );
}

function tidyWord(text: string): string {
  if (text.length > LONGEST_WORD_TEXT) return text;
  return text.replace(/^['‘](.+)['’]$/, '$1').replace(EDGE_SIGNS, '');
}

/** Lines like "cat dog hen pig", with nothing but spaces between the words. */
function looksSpaced(rows: readonly Row[]): boolean {
  const lines = rows.filter(({ isDoubtful }) => !isDoubtful).map(({ cells }) => cells);
  const isOnlyLine = lines.length === 1;
  return isMostly(lines, (cells) => isSpaced(cells) && (isOnlyLine || !isSentence(cells[0] ?? '')));
}

function isSpaced([line = '', ...more]: readonly string[]): boolean {
  return more.length === 0 && !WORD_BREAK.test(line) && wordCount(line) >= MOST_WORDS_A_PHRASE;
}

/** Longer than a phrase, either sign is enough. "I like rain." needs both. */
function isSentence(text: string): boolean {
  const signs = [/^\p{Lu}\S* (?:\S+ )?\p{Ll}/u, /[.!?।]["”]?$/].filter((sign) => sign.test(text));
  return signs.length > 0 && wordCount(text) + signs.length > MOST_WORDS_A_PHRASE + 1;
}

function isCommaList(text: string): boolean {
  return isMostly(text.split(COMMA), (piece) => wordCount(piece) < MOST_WORDS_A_PHRASE);
}

function wordCount(text: string): number {
  return text.trim().split(' ').length;
}
