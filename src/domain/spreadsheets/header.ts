import {
  areApart,
  isTitle,
  isValue,
  kindOf,
  looksLikeScores,
  type Cell,
  type Row,
} from './cells.ts';
import { mentions, says } from './vocabulary.ts';

/** Titles and export details above a table are never longer than this. */
export const ROWS_SEARCHED = 50;

export interface Table {
  /** Titles and export details. */
  readonly preamble: readonly Row[];
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  /** The rows of any further tables. */
  readonly below: readonly Row[];
}

/** `headerLine` overrules the search for a header: a line, or null for none. */
export function toTable(rows: readonly Row[], headerLine?: number | null): Table {
  const top = rows.slice(0, ROWS_SEARCHED);
  const at =
    headerLine === undefined ? findHeader(top) : rows.findIndex(({ line }) => line === headerLine);
  const header = rows[at];
  const above = top.slice(0, Math.max(0, top.findIndex(isScoreRow)));
  const start = 1 + (header ? at : above.findLastIndex((row) => isTitle(row) || isDetail(row)));
  const rest = rows.slice(start);
  const next = rest.findIndex((_, index) => beginsTable(rest, index, header));
  const end = next < 0 ? rest.length : next;
  const preamble = rows.slice(0, header ? at : start);
  return { preamble, header, body: rest.slice(0, end), below: rest.slice(end) };
}

/** Whether a row names both a column of players and one of scores. */
export function namesColumns(row: Row): boolean {
  const text = row.cells.join(' ');
  return isAllWords(row) && mentions(text, 'name') && mentions(text, 'score', 'time', 'total');
}

export function repeatsHeader(row: Row, header: Row | undefined): boolean {
  return header?.cells.every((cell, column) => cell === row.cells[column]) ?? false;
}

export function isYear(cell: Cell): boolean {
  return /^20[1-3]\d$/.test(String(cell));
}

/** The header's place among the rows, or -1 if there is none. */
function findHeader(top: readonly Row[]): number {
  const named = top.findIndex((row, at) => namesColumns(row) || headsScores(row, top[at + 1]));
  if (named >= 0) return named;
  // In any other language, it is the words just above the first scores. A title may end in a year.
  const first = top.findIndex((row) => isScoreRow(row) && !row.cells.some(isYear));
  const above = (first < 0 ? top.length : first) - 1;
  return top.findLastIndex((row, at) => at <= above && isAllWords(row));
}

/** `Player,1942,Galaga` names no scores, but has a word above a number. `Team,2025,2026` has years. */
function headsScores({ cells }: Row, next: Row | undefined): boolean {
  if (!next || !looksLikeScores(next)) return false;
  if (cells.filter(isYear).length > 1 && !next.cells.some(isYear)) return true;
  const isKnown = cells.some((cell) => says(`${cell}`, 'name') || says(`${cell}`, 'machine'));
  return (
    isKnown && cells.some((cell, at) => kindOf(cell) === 'text' && isValue(next.cells[at] ?? ''))
  );
}

/** Whether a row among the scores begins another table: by its header, or by its title. */
function beginsTable(rows: readonly Row[], index: number, header: Row | undefined): boolean {
  const [above, row, next] = [rows[index - 1], rows[index], rows[index + 1]];
  if (!above || !row || !next || row.cells.some((cell) => /^\d+$/.test(`${cell}`))) return false;
  if (isTitle(row)) {
    if (!areApart(above, row) || isTitle(next)) return false;
    // A table that begins with a heading has sections, and this is the next one.
    return looksLikeScores(next) ? !isTitle(rows[0] ?? row) : beginsTable(rows, index + 1, header);
  }
  const isApart = areApart(above, row) || isTitle(above);
  const text = row.cells.join(' ');
  // The same header again may only top a printed page, or begin the next machine's rows.
  if (repeatsHeader(row, header)) return isApart && !mentions(text, 'machine');
  return isApart ? isAllWords(row) && mentions(text, 'score', 'time') : namesColumns(row);
}

function isScoreRow(row: Row): boolean {
  return looksLikeScores(row) && !isDetail(row);
}

/** A row such as `Exported by:,Front desk`. */
function isDetail({ cells }: Row): boolean {
  return String(cells[0]).endsWith(':');
}

function isAllWords(row: Row): boolean {
  return !isTitle(row) && row.cells.every((cell) => ['blank', 'text'].includes(kindOf(cell)));
}
