import { kindOf, kindsOf, looksLikeScores, widthOf, type Row } from './cells.ts';
import { fit, type Role } from './vocabulary.ts';

/** Titles and export details above a table are never longer than this. */
const ROWS_SEARCHED = 50;

/** The header's place among the rows that are not blank, or -1 if there is none. */
export function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, ROWS_SEARCHED);
  const fits = top.map(headerFit);
  const best = Math.max(0, ...fits);
  if (best > 0) return fits.indexOf(best);
  return top.findLastIndex((row, index) => {
    const next = top[index + 1];
    const opensScores = index === 0 || (next && looksLikeScores(next));
    return isAllWords(row) && opensScores && standsApart(row, top.slice(0, index));
  });
}

/** Above 0 for a row that names both the name column and the score column. */
export function headerFit(row: Row): number {
  const best = (role: Role): number => Math.max(0, ...row.cells.map((cell) => fit(cell, role)));
  if (row.cells.some((cell) => kindOf(cell) === 'number' && !isYear(cell))) return 0;
  // "Name, 2025, 2026" has a column of scores for each year.
  const hasYears = row.cells.filter(isYear).length > 1;
  return best('name') * (best('score') || Number(hasYears));
}

/** Where export details end above a table with no header, or -1 if there are none. */
export function lastDetail(rows: readonly Row[]): number {
  const top = rows.slice(0, ROWS_SEARCHED);
  const firstScores = top.findIndex((row) => looksLikeScores(row) && !isDetail(row));
  return top.slice(0, Math.max(0, firstScores)).findLastIndex(isDetail);
}

/** A row such as `Exported by:,Front desk`. */
function isDetail(row: Row): boolean {
  return row.cells[0]?.trim().endsWith(':') ?? false;
}

function isYear(cell: string): boolean {
  return /^20\d\d$/.test(cell.trim());
}

function isAllWords(row: Row): boolean {
  const kinds = kindsOf(row);
  return kinds.length >= 2 && kinds.every((kind) => kind === 'text') && !isDetail(row);
}

/** Whether the rows above are a preamble. If not, this row is only a player with a bad score. */
function standsApart(row: Row, above: readonly Row[]): boolean {
  const followsBlankLine = row.line - (above.at(-1)?.line ?? 0) > 1;
  const scoreLike = above.filter((other) => looksLikeScores(other) && !isDetail(other));
  if (scoreLike.every((other) => widthOf(other) < widthOf(row))) return true;
  // A detail such as `Year,2026` looks like a score, but a preamble holds few of those.
  return followsBlankLine && scoreLike.length * 2 <= above.length + 1 && !above.some(headsColumn);
}

function headsColumn(row: Row): boolean {
  return isAllWords(row) && row.cells.some((cell) => fit(cell, 'name') + fit(cell, 'score') >= 2);
}
