import Papa from 'papaparse';
import { looksLikeScores, toRow, type Row } from './cells.ts';

export interface Split {
  readonly rows: readonly Row[];
  /** The line of a quote that nothing closes. The rows take it for a letter. */
  readonly openQuote?: number | undefined;
}

/** Splits text whose lines end in `\n`. */
export function splitDelimited(text: string, separator: string): Split {
  const { mended, openAt } = mendQuotes(text, separator);
  const rows: Row[] = [];
  let line = 1;
  for (const cells of parse(mended, separator)) {
    // A spreadsheet that expected another separator saves each line as one quoted cell.
    const [only = ''] = cells;
    const isWrapped = cells.length === 1 && only.includes(separator) && !only.includes('\n');
    const row = toRow(line, isWrapped ? (parse(only, separator)[0] ?? []) : cells);
    if (row) rows.push(row);
    line += countLines(cells.join(''));
  }
  return { rows, openQuote: openAt === undefined ? undefined : countLines(text.slice(0, openAt)) };
}

export function countLines(text: string): number {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines += 1;
  return lines;
}

function parse(text: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data;
}

/**
 * A quote at the start of a cell may be a letter, as in `"Ace" Nova`. Such cells are quoted
 * properly here, and spaces around a quoted cell are dropped, so that Papa sees only strict CSV.
 */
function mendQuotes(text: string, separator: string): { mended: string; openAt?: number } {
  const start = `(?<![^\\n${separator}]) *`;
  const quoted = `("[^"]*(?:""[^"]*){0,1000}") *(?![^\\n${separator}])`;
  const stray = `"[^\\n${separator}]*`;
  const lastQuote = text.lastIndexOf('"');
  let openAt: number | undefined;

  const mended = text.replace(
    new RegExp(`${start}(?:${quoted}|${stray})`, 'g'),
    (match, cell: string | undefined, at: number) => {
      if (cell !== undefined && !swallowsRows(text, at, cell, separator)) return cell;
      if (at + match.indexOf('"') === lastQuote) openAt = at;
      return match.replace(
        new RegExp(start + stray, 'g'),
        (letters) => `"${letters.replaceAll('"', '""')}"`,
      );
    },
  );
  return { mended, openAt };
}

/** Whether the lines of a quoted cell are rows in their own right, between two stray quotes. */
function swallowsRows(text: string, at: number, cell: string, separator: string): boolean {
  if (!cell.includes('\n') || !cell.includes(separator)) return false;
  const end = text.indexOf('\n', at + cell.length);
  const [first, ...others] = text
    .slice(text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end)
    .split('\n', 10)
    .map((line) => toRow(1, line.split(separator)));
  const isLikeFirst = (row: Row | undefined): boolean =>
    looksLikeScores(row) && row?.cells.length === first?.cells.length;
  return looksLikeScores(first) && others.some(isLikeFirst);
}
