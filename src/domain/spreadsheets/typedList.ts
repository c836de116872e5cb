import { kindOf, ROWS_SAMPLED, toRow, type Row } from './cells.ts';
import { MAX_TEXT_LENGTH } from '../text.ts';
import { mentions } from './vocabulary.ts';

// A list as people type it: `1. Rook Tern - 9,800`. A name may hold spaces and numbers, so the
// numbers at the ends of a line are cells only as far as most lines have them.

/** Bullets, and what stands between a name and its score. */
const DECORATION =
  /^[-–—*•] +|:(?= )|(?<=\p{L}):(?=\p{Nd})| [-–—=]+(?= )|(?<=\D)[=,;](?= ?\d)|\.{2,}|…/gu;
const WORD = /\p{Nd}+ ?\/ ?\p{Nd}+(?!\S)|\S+/gu;
const WORD_OR_GROUPED = new RegExp(
  String.raw`(?<!^)-?\p{Nd}{1,3}(?:\s\p{Nd}{3})+(?!\S)|${WORD.source}`,
  'gu',
);

interface Shape {
  readonly word: RegExp;
  /** How many cells stand before the name, and after it. */
  readonly before: number;
  readonly after: number;
}

export function splitTypedList(text: string): Row[] {
  const lines = text.split('\n').map((line) => line.slice(0, MAX_TEXT_LENGTH * 2).trim());
  const shape = shapeOf(lines.filter(Boolean).slice(0, ROWS_SAMPLED));
  return lines.flatMap((line, index) => toRow(index + 1, cellsOf(line, shape)) ?? []);
}

function shapeOf(lines: readonly string[]): Shape {
  const scored = lines
    .map((line) => wordsOf(line, WORD_OR_GROUPED))
    .filter((words) => words.some(isFigure) && !words.every(isFigure));
  const before = usual(scored.map(leadingFigures));
  const after = usual(scored.map((words) => leadingFigures(words.toReversed())));

  // In `Player 1 500`, `Player 2 700` the first number belongs to the name.
  const names = new Set(scored.map((words) => words.filter((word) => !isFigure(word)).join(' ')));
  if (scored.length > 1 && names.size === 1) return { word: WORD, before, after: 1 };
  return { word: WORD_OR_GROUPED, before, after };
}

function cellsOf(line: string, { word, before, after }: Shape): string[] {
  const words = wordsOf(line, word);
  if (!words.some(isFigure)) {
    const headings = line.split(/\s{2,}/.test(line) ? /\s{2,}/ : /\s/);
    const isHeader = headings.some((each) => mentions(each, 'name'));
    return isHeader && headings.length === before + 1 + (after || Number(before === 0))
      ? headings
      : [line];
  }
  const start = Math.min(before, leadingFigures(words));
  const figures = Math.min(after, leadingFigures(words.slice(start + 1).toReversed()));
  // In `Mira 310pts 4 lives left` a remark follows the score.
  const score = after === 0 ? words.findIndex((each, at) => at > start && isFigure(each)) : -1;
  const end = score < 0 ? words.length - figures : score;
  const rest = score < 0 ? words.slice(end) : [words[end] ?? '', words.slice(end + 1).join(' ')];
  const lead = Array.from({ length: before }, (_, at) => (at < start ? (words[at] ?? '') : ''));
  return [...lead, words.slice(start, end).join(' '), ...rest];
}

/** Splits a line into words. A number and its unit, as in `120 pts`, count as one. */
function wordsOf(line: string, word: RegExp): string[] {
  const words: string[] = [];
  for (const next of line.replace(DECORATION, '  ').trim().match(word) ?? []) {
    const isUnit = /\p{Nd}$/u.test(words.at(-1) ?? '') && mentions(next, 'score');
    words.push(isUnit ? `${words.pop()} ${next}` : next);
  }
  return words;
}

function isFigure(word: string): boolean {
  return /\p{Nd}/u.test(word) && kindOf(word) !== 'text';
}

function leadingFigures(words: readonly string[]): number {
  const firstWord = words.findIndex((word) => !isFigure(word));
  return firstWord < 0 ? words.length : firstWord;
}

/** The largest count that at least three lines in four reach. */
function usual(counts: readonly number[]): number {
  return counts.toSorted((a, b) => a - b)[counts.length >> 2] ?? 0;
}
