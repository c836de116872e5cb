import { toAscii } from '../numbers.ts';
import { MAX_TEXT_LENGTH } from '../text.ts';
import { readTime } from '../scores/times.ts';
import { readAmount } from './amounts.ts';
import { DATE_ORDERS, readDay } from './dates.ts';
import { MAX_COLUMNS } from './limits.ts';

/** A workbook's numbers stay numbers: as text, 83.456 could be read as 83,456. */
export type Cell = string | number;

export interface Row {
  /** Where the row begins in the file, from 1. */
  readonly line: number;
  /** Each cell is trimmed, and the empty ones at the row's end are left out. */
  readonly cells: readonly Cell[];
}

/** `other` is what is neither a word nor a value: `1st`, `7:30 pm`, a formula's error. */
export type CellKind = 'blank' | 'number' | 'time' | 'date' | 'text' | 'other';

/** A column is judged by this many of its first filled cells. */
export const ROWS_SAMPLED = 200;

/** Stands for a workbook's formula that was saved without its result. */
export const UNCALCULATED = '#FORMULA?';

/** An empty cell or a dash says that the player has not played. */
export const NO_SCORE = /^[-–—]*$/;

const TIME_OF_DAY = /^\d\d?:\d\d(?::\d\d)? ?[ap]m$/i;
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
  if (DATE_ORDERS.some((order) => readDay(text, order))) return 'date';
  if ([TIME_OF_DAY, ORDINAL, ERROR_VALUE].some((shape) => shape.test(text))) return 'other';
  if (readTime(text).ok) return 'time';
  // `120 coins` is a number, and `2Pac` is not.
  return amount && /[ /]/.test(text) ? 'number' : 'text';
}

export function isValue(cell: Cell): boolean {
  return ['number', 'time'].includes(kindOf(cell));
}

export function looksLikeScores(row: Row | undefined): boolean {
  return row !== undefined && !isTitle(row) && row.cells.some(isValue);
}

export function isTitle({ cells }: Row): boolean {
  return cells.filter((cell) => cell !== '').length === 1;
}

/** Whether a blank line stands between two rows. */
export function areApart(above: Row | undefined, below: Row | undefined): boolean {
  if (!above || !below || below.line - above.line === 1) return false;
  return below.line - above.line > above.cells.join('').split('\n').length;
}
