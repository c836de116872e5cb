import { areApart, kindOf, kindsOf, looksLikeScores, type Cell, type Row } from './cells.ts';
import { fit, TOPICS, type Topic } from './vocabulary.ts';

/** Titles and export details above a table are never longer than this. */
export const ROWS_SEARCHED = 50;

export interface Table {
  /** Titles and export details. */
  readonly preamble: readonly Row[];
  readonly header: Row | undefined;
  readonly body: readonly Row[];
}

/** `headerLine` overrules the search for a header: a line, or null for none. */
export function toTable(rows: readonly Row[], headerLine?: number | null): Table {
  const top = rows.slice(0, ROWS_SEARCHED);
  const at =
    headerLine === undefined ? findHeader(top) : rows.findIndex(({ line }) => line === headerLine);
  if (at >= 0) return { preamble: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) };

  const isPreamble = (row: Row): boolean =>
    isDetail(row) || isTitle(row) || isTitleWithYear(row, top);
  const start = top.findIndex((row) => looksLikeScores(row) && !isPreamble(row));
  const end = top.slice(0, Math.max(0, start)).findLastIndex(isPreamble);
  return { preamble: rows.slice(0, end + 1), header: undefined, body: rows.slice(end + 1) };
}

/** Above 0 for a row that names both the name column and the score column. */
export function headerFit({ cells }: Row): number {
  if (cells.some((cell) => kindOf(cell) === 'number' && !isYear(cell))) return 0;
  const best = (topic: Topic): number => Math.max(...cells.map((cell) => fit(String(cell), topic)));
  // "Name, 2025, 2026" has a column of scores for each year.
  const hasYears = cells.filter(isYear).length > 1;
  return best('name') * (best('score') || best('time') || Number(hasYears));
}

/** Whether any word of a row is known from headers. */
export function namesColumns({ cells }: Row): boolean {
  return cells.some((cell) => TOPICS.some((topic) => fit(String(cell), topic) > 0));
}

/** Whether a row among the scores begins another table: by its header, or by its title. */
export function beginsTable(table: Table, index: number): boolean {
  const { header, body } = table;
  const [above, row, next] = [body[index - 1], body[index], body[index + 1]];
  if (!above || !row || !next) return false;
  if (isTitle(row)) {
    if (!areApart(above, row) || isTitle(next)) return false;
    // A table that begins with a heading has sections, and this is the next one.
    return looksLikeScores(next) ? !isTitle(body[0] ?? row) : beginsTable(table, index + 1);
  }
  if (!looksLikeScores(next) || (!isAllWords(row) && headerFit(row) === 0)) return false;
  // Where a column names the machines, the same header again only begins the next machine.
  const namesMachines = row.cells.some((cell) => fit(String(cell), 'machine') > 0);
  if (namesMachines && repeatsHeader(row, header)) return false;
  if (areApart(above, row) || isTitle(above)) return header !== undefined || namesColumns(row);
  // The same header again, with no break, is only the top of a printed page.
  return headerFit(row) > 0 && !repeatsHeader(row, header);
}

export function repeatsHeader(row: Row, header: Row | undefined): boolean {
  return header?.cells.every((cell, column) => cell === row.cells[column]) ?? false;
}

export function isTitle({ cells }: Row): boolean {
  return cells.filter((cell) => cell !== '').length === 1;
}

/** The header's place among the rows, or -1 if there is none. */
function findHeader(top: readonly Row[]): number {
  const opensScores = (index: number): boolean => looksLikeScores(top[index + 1]);
  const fits = top.map(headerFit);
  const named = fits.findIndex(
    (each, index) => (each > 0 && opensScores(index)) || headsMachines(top, index),
  );
  if (named >= 0) return named;
  if (fits.some(Boolean)) return fits.indexOf(Math.max(...fits));

  const byShape = top.findLastIndex(
    (row, index) => isAllWords(row) && opensScores(index) && isBelowPreamble(row, top),
  );
  return byShape < 0 && top[0] && isAllWords(top[0]) ? 0 : byShape;
}

/** `Player,1942,Galaga` names no scores, but has a word above a number. */
function headsMachines(top: readonly Row[], index: number): boolean {
  const [cells = [], below = []] = [top[index]?.cells, top[index + 1]?.cells];
  const fits = cells.flatMap((cell) => [fit(String(cell), 'name'), fit(String(cell), 'machine')]);
  const headsNumber = (cell: Cell, at: number): boolean =>
    kindOf(cell) === 'text' && kindOf(below[at] ?? '') === 'number';
  return cells.length > 2 && fits.includes(2) && cells.some(headsNumber);
}

/** If the rows above are no preamble, this row is only a player with a bad score. */
function isBelowPreamble(row: Row, top: readonly Row[]): boolean {
  return top
    .slice(0, top.indexOf(row))
    .filter((above) => looksLikeScores(above) && !isDetail(above) && !above.cells.some(isYear))
    .every(({ cells }) => cells.length < row.cells.length);
}

/** Whether the first row is a title such as `Arcade league,2025`, and not a player with 2,025 points. */
function isTitleWithYear(row: Row, [first, ...below]: readonly Row[]): boolean {
  const [words = '', year = '', ...more] = row.cells.filter((cell) => cell !== '').map(String);
  if (row !== first || !below[0] || !isYear(year) || more.length > 0) return false;
  const isNear = (cell: Cell): boolean => Math.abs(Number(cell) - Number(year)) < 500;
  const isOdd = words.includes(' ') && !below.some(({ cells }) => cells.some(isNear));
  return isOdd || areApart(row, below[0]) || kindsOf(below[0]).length > 2;
}

function isYear(cell: Cell): boolean {
  return /^20[1-3]\d$/.test(String(cell));
}

/** A row such as `Exported by:,Front desk`. */
function isDetail({ cells }: Row): boolean {
  return String(cells[0]).endsWith(':');
}

function isAllWords(row: Row): boolean {
  const kinds = kindsOf(row);
  return kinds.length >= 2 && kinds.every((kind) => kind === 'text') && !isDetail(row);
}
