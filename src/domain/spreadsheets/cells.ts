import { toAscii } from '../numbers.ts';
import { MAX_TEXT_LENGTH } from '../text.ts';
import { readTime } from '../scores/times.ts';
import { readAmount } from './amounts.ts';
import { MAX_COLUMNS } from './limits.ts';

/** A workbook's numbers stay numbers: as text, 83.456 could be read as 83,456. */
export type Cell = string | number;

export interface Row {
  /** Where the row begins in the file, from 1. */
  readonly line: number;
  /** Each cell is trimmed, and the empty ones at the row's end are left out. */
  readonly cells: readonly Cell[];
}

/** `other` is what is neither a word nor a value: a date, `1st`, a formula's error. */
export type CellKind = 'blank' | 'number' | 'time' | 'text' | 'other';

/** A table's layout is guessed from this many of its first rows. */
export const ROWS_SAMPLED = 200;

/** Stands for a workbook's formula that was saved without its result. */
export const UNCALCULATED = '#FORMULA?';

/** An empty cell or a dash says that the player has not played. */
export const NO_SCORE = /^[-–—]*$/;

const DATE =
  /^\d{1,4}([-/.]) ?\d{1,2}\1 ?\d{1,4}(?!\d)|^\d{4}-\d\d$|^\d\d?:\d\d(?::\d\d)? ?[ap]m$/i;
const DAY_AND_MONTH =
  /^\d\d?[ -](?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?)\b/i;
const ORDINAL = /^(?:#\d+|\d+(?:st|nd|rd|th|[.)]))$/i;
const ERROR_VALUE = /^(?:#\S+[!?]|#?n\/a|nan|-?inf(?:inity)?|null|true|false|[-–—]+)$/i;
const RULED_LINE = /^(?:[-=_:+]{3,})?$/;

/** Makes a row of raw cells. It gives undefined if the row is blank, or only a ruled line. */
export function toRow(line: number, raw: readonly Cell[]): Row | undefined {
  // One unit past the limit is enough to have a name refused, and bounds all later work.
  const cells = raw
    .slice(0, MAX_COLUMNS)
    .map((cell) => (typeof cell === 'string' ? cell.trim().slice(0, MAX_TEXT_LENGTH + 1) : cell));
  if (cells.every((cell) => RULED_LINE.test(String(cell)))) return undefined;
  cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
  return { line, cells };
}

export function textAt(row: Row | undefined, column: number): string {
  return column < 0 ? '' : String(row?.cells[column] ?? '');
}

export function kindOf(cell: Cell): CellKind {
  if (typeof cell === 'number' || /^\d+$/.test(cell)) return 'number';
  if (cell === '') return 'blank';
  if (!/\p{Nd}/u.test(cell)) return ERROR_VALUE.test(cell) ? 'other' : 'text';
  const text = toAscii(cell);
  const amount = readAmount(text);
  if (amount?.unit === '') return 'number';
  if ([DATE, DAY_AND_MONTH, ORDINAL, ERROR_VALUE].some((shape) => shape.test(text))) return 'other';
  if (readTime(text).ok) return 'time';
  // `120 coins` is a number, and `2Pac` is not.
  return amount && /[ /]/.test(text) ? 'number' : 'text';
}

/** The kinds of a row's filled cells. */
export function kindsOf({ cells }: Row): CellKind[] {
  return cells.map(kindOf).filter((kind) => kind !== 'blank');
}

export function looksLikeScores(row: Row | undefined): boolean {
  const kinds = row ? kindsOf(row) : [];
  return kinds.length >= 2 && (kinds.includes('number') || kinds.includes('time'));
}

/** Whether a blank line stands between two rows. */
export function areApart(above: Row | undefined, below: Row | undefined): boolean {
  if (!above || !below || below.line - above.line === 1) return false;
  return below.line - above.line > above.cells.join('').split('\n').length;
}
