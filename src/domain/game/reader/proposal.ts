// The second step: from rows to words, each with a tick. The reader proposes, the teacher decides.
import { fail, ok, type Result } from '../../result.ts';
import { characters, hasAccentStack, tidyText } from '../../text.ts';
import { inCapitals, inSmallLetters } from '../letters.ts';
import type { Draft } from '../ownLists.ts';
import {
  MAX_CLUE_LENGTH,
  MAX_WORD_TEXT_LENGTH,
  MAX_OWN_WORDS,
  problemWith,
  type WordProblem,
} from '../ownWords.ts';
import { COMMA, isMostly, LETTER, readRows, WORD_BREAK, type Row } from './rows.ts';

const MAX_LIST_TEXT_LENGTH = 100_000;

/** Words and clues of this many UTF-16 units still fit in a link. */
const MAX_CONTENT_LENGTH = 90_000;

/** A full list may stand beside several columns that are not played. */
const MAX_ENTRIES = MAX_OWN_WORDS * 6;

/** "Look forward to" is a phrase. More words than that are a list or a sentence. */
const MAX_WORDS_PER_PHRASE = 3;

/** Quotes, and the marks that any script puts around a question or a sentence. */
const SIGN = String.raw`[\s"“”„«»‹›「」『』*¿¡…\p{Terminal_Punctuation}]`;
const EDGE_SIGNS = new RegExp(`^(?:${SIGN}|‘)+|${SIGN}+$`, 'gu');

interface LeftOut {
  readonly entry: string;
  readonly problem: WordProblem | 'repeated' | 'note';
}

interface Candidate {
  readonly word: string;
  /** Empty if it has none. */
  readonly clue: string;
  readonly isTicked: boolean;
}

export interface Proposal {
  readonly candidates: readonly Candidate[];
  /** Each column's first words, and whether its words are played. A plain list is one column. */
  readonly columns: readonly { readonly sample: readonly string[]; readonly counts: boolean }[];
  readonly clueColumn: number | null;
  /** Whether phrases are split into single words. Null where no entry has a space in it. */
  readonly splitsAtSpaces: boolean | null;
  readonly leftOut: readonly LeftOut[];
}

interface Entry {
  readonly text: string;
  readonly column: number;
  readonly row: Row;
}

/** With `small` letters, Maße and Masse are two words. In capitals they would be one. */
export function propose(draft: Draft, small = true): Result<Proposal, 'too-many'> {
  if (draft.text.length > MAX_LIST_TEXT_LENGTH || hasAccentStack(draft.text)) {
    return fail('too-many');
  }
  const { rows, notes } = readRows(draft.text);
  const entries = rows.flatMap(entriesOf);
  const width = rows.reduce((max, { cells }) => Math.max(max, cells.length), 0);
  const chosen = draft.columns?.filter((column) => column < width);
  // In an alphabet, "A - apple", the first column holds no words.
  const isAlphabet =
    width > 1 &&
    entries.every(({ text, column }) => column > 0 || problemWith(text) === 'too-short');
  const hasClues = width > 1 && draft.clueColumn !== null && draft.clueColumn < width;
  const clueColumn = hasClues ? draft.clueColumn : null;
  const firstColumn = isAlphabet || clueColumn === 0 ? 1 : 0;
  const counts = (column: number): boolean =>
    column !== clueColumn &&
    (chosen && width > 1 ? chosen.includes(column) : column === firstColumn);

  const splitsAtSpaces = draft.splitsAtSpaces ?? looksSpaced(rows);
  const leftOut = notes.map((entry): LeftOut => ({ entry, problem: 'note' }));
  const ticks = new Map(draft.ticks);
  const candidates = new Map<string, Candidate>();

  function consider(entry: Entry): void {
    const { row, column } = entry;
    if (column === clueColumn) return;
    const isWanted = counts(column) && !row.isDoubtful;
    const clue = clueColumn === null ? '' : tidyClue(row.cells[clueColumn] ?? '');
    const leaveOut = (text: string, problem: LeftOut['problem']): void => {
      if (counts(column)) leftOut.push({ entry: text, problem });
    };
    // What stands beside its meaning is one entry, however many words it has.
    const hasMeaning = counts(column) && row.cells.length > 1;
    const isLong = wordCount(entry.text) > MAX_WORDS_PER_PHRASE && draft.splitsAtSpaces === null;
    const isPhrase = hasMeaning || (rows.length > 2 && !problemWith(entry.text));
    const splits = counts(column) && (splitsAtSpaces || (isLong && !isPhrase));
    const mayBeNote = entries.length > 1 && draft.splitsAtSpaces !== false && !hasMeaning;
    if (mayBeNote && isSentence(entry.text)) return leaveOut(entry.text, 'note');

    for (const piece of splits ? entry.text.split(' ') : [entry.text]) {
      if (!LETTER.test(piece)) continue;
      const word = tidyWord(piece);
      const key = small ? inSmallLetters(word) : inCapitals(word);
      const problem = problemWith(word) ?? (candidates.has(key) ? 'repeated' : undefined);
      if (problem) leaveOut(word, problem);
      else candidates.set(key, { word, clue, isTicked: ticks.get(word) ?? isWanted });
    }
  }

  if (entries.length > MAX_ENTRIES || width > MAX_ENTRIES) return fail('too-many');
  // The columns that count come first, so that a word which is also in another keeps its tick.
  const rank = (entry: Entry): number => (counts(entry.column) ? 0 : 1 + entry.column);
  entries.toSorted((a, b) => rank(a) - rank(b)).forEach(consider);
  if (candidates.size > MAX_ENTRIES) return fail('too-many');

  return ok({
    candidates: [...candidates.values()],
    columns: Array.from({ length: width }, (_, column) => ({
      sample: rows
        .flatMap(({ cells, isDoubtful }) => (isDoubtful ? [] : cells[column]?.trim() || []))
        .slice(0, 3),
      counts: counts(column),
    })),
    clueColumn,
    splitsAtSpaces: entries.some(({ text, column }) => counts(column) && text.includes(' '))
      ? splitsAtSpaces
      : null,
    leftOut,
  });
}

export function tickedWords({
  candidates,
}: Proposal): Result<{ words: string[]; clues: string[] }, 'too-many'> {
  const ticked = candidates.filter(({ isTicked }) => isTicked);
  const words = ticked.map(({ word }) => word);
  const clues = ticked.some(({ clue }) => clue) ? ticked.map(({ clue }) => clue) : [];
  const isTooLong = [...words, ...clues].join('').length > MAX_CONTENT_LENGTH;
  return words.length > MAX_OWN_WORDS || isTooLong ? fail('too-many') : ok({ words, clues });
}

function entriesOf(row: Row): Entry[] {
  return row.cells.flatMap((cell, column) =>
    (isSentence(cell.trim()) && !isCommaList(cell) ? [cell] : cell.split(WORD_BREAK))
      .filter((text) => LETTER.test(text))
      .map((text) => ({ text: tidyText(text), column, row })),
  );
}

function tidyWord(text: string): string {
  if (text.length > MAX_WORD_TEXT_LENGTH) return text;
  return text.replace(/^['‘](.+)['’]$/, '$1').replace(EDGE_SIGNS, '');
}

/** A clue that is too long is cut between two characters, and the teacher sees where. */
function tidyClue(cell: string): string {
  const clue = tidyText(cell.slice(0, MAX_CLUE_LENGTH * 2)).replace(/^"(.*)"$/, '$1');
  if (clue.length <= MAX_CLUE_LENGTH) return clue;
  return `${characters(clue.slice(0, MAX_CLUE_LENGTH)).slice(0, -1).join('')}…`;
}

/** Lines like "cat dog hen pig", with nothing but spaces between the words. */
function looksSpaced(rows: readonly Row[]): boolean {
  const lines = rows.filter(({ isDoubtful }) => !isDoubtful).map(({ cells }) => cells);
  const isOnlyLine = lines.length === 1;
  return isMostly(lines, (cells) => isSpaced(cells) && (isOnlyLine || !isSentence(cells[0] ?? '')));
}

function isSpaced([line = '', ...more]: readonly string[]): boolean {
  return more.length === 0 && !WORD_BREAK.test(line) && wordCount(line) >= MAX_WORDS_PER_PHRASE;
}

/**
 * A sentence has two signs: it starts with a capital, and ends with a full stop or the like. A text
 * that is longer than a phrase needs only one of them, but "I like rain." needs both.
 */
function isSentence(text: string): boolean {
  const signs = [/^\p{Lu}\S* (?:\S+ )?\p{Ll}/u, /[.!?।]["”]?$/].filter((sign) => sign.test(text));
  return signs.length > 0 && wordCount(text) + signs.length > MAX_WORDS_PER_PHRASE + 1;
}

function isCommaList(text: string): boolean {
  return isMostly(text.split(COMMA), (piece) => wordCount(piece) < MAX_WORDS_PER_PHRASE);
}

function wordCount(text: string): number {
  return text.trim().split(' ').length;
}
