import { readDecimal } from '../../numbers.ts';

export interface Row {
  /** Where the row begins in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** `other` is what is neither a word nor a number: a date, a time, `1st`, a formula's error. */
type CellKind = 'blank' | 'number' | 'text' | 'other';

/** Columns past this one are not looked at. */
export const MOST_COLUMNS = 200;

const DATE_OR_TIME = /^\d{1,4}[-/.:] ?\d{1,2}(?:[-/.: ]|$)/;
const ORDINAL = /^(?:#\d+|\d+(?:st|nd|rd|th))$/i;
const ERROR_VALUE = /^(?:#\S+[!?]|#?n\/a|nan|-?inf(?:inity)?|null|-+)$/i;

export function kindOf(cell: string): CellKind {
  const text = cell.trim();
  if (text === '') return 'blank';
  if (readDecimal(text, '.').ok) return 'number';
  return [DATE_OR_TIME, ORDINAL, ERROR_VALUE].some((shape) => shape.test(text)) ? 'other' : 'text';
}

/** The kinds of a row's filled cells. */
export function kindsOf({ cells }: Row): CellKind[] {
  return cells.map(kindOf).filter((kind) => kind !== 'blank');
}

export function looksLikeScores(row: Row): boolean {
  const kinds = kindsOf(row);
  return kinds.length >= 2 && kinds.includes('number');
}

/** Up to the last filled cell. */
export function widthOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}
