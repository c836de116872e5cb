import Papa from 'papaparse';
import { fail, ok, type Result } from '../../result.ts';
import { looksLikeScores, MOST_COLUMNS, widthOf, type Row } from './cells.ts';
import { findHeader, headerFit, lastDetail } from './header.ts';

export const LARGEST_IMPORT_BYTES = 10 * 1024 * 1024;

/** A spreadsheet's own limit. */
export const MOST_LINES = 1_048_576;

/** On a tie the earlier wins: a comma is the likeliest to stand inside a name or a number. */
const SEPARATORS = ['\t', ';', '|', ','];
const ROWS_SAMPLED = 200;

export interface Table {
  readonly separator: string;
  /** Titles and export details. */
  readonly preamble: readonly Row[];
  readonly header: Row | undefined;
  readonly body: readonly Row[];
}

export type TableProblem =
  | { readonly kind: 'too-big' | 'too-many-lines' | 'not-utf8' | 'no-rows' | 'no-columns' }
  | { readonly kind: 'open-quote'; readonly line: number };

export function readTable(text: string): Result<Table, TableProblem> {
  if (text.length > LARGEST_IMPORT_BYTES) return fail({ kind: 'too-big' });
  // UTF-16 without its mark passes for UTF-8, with a NUL after every letter.
  if (/\0.\0.\0/s.test(text.slice(0, 100))) return fail({ kind: 'not-utf8' });

  const lines = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  // Excel's `sep=;` line is emptied, not removed, so that line numbers stay true.
  const [sepLine = '', named] = /^"?sep=([\t;|,:])"?[\t;|,]*$/im.exec(lines.slice(0, 40)) ?? [];
  const content = lines.replace(sepLine, '');
  const separator = named ?? likeliestSeparator(content);

  const { rows, parsed, brokenLine } = split(content, separator, MOST_LINES + 2);
  if (parsed > MOST_LINES + 1) return fail({ kind: 'too-many-lines' });
  if (brokenLine !== undefined) return fail({ kind: 'open-quote', line: brokenLine });

  const header = findHeader(rows);
  const start = (header >= 0 ? header : lastDetail(rows)) + 1;
  const body = rows.slice(start);
  if (body.length === 0) return fail({ kind: 'no-rows' });
  return ok({
    separator,
    preamble: rows.slice(0, header >= 0 ? header : start),
    header: rows[header],
    body,
  });
}

/** Enough rows to judge the whole table by. */
export function sampleOf(table: Table): readonly Row[] {
  return table.body.slice(0, ROWS_SAMPLED);
}

/** Papa's own guess counts cells, which titles and `120,500` mislead. This counts rows of scores. */
function likeliestSeparator(text: string): string {
  const top = text.slice(0, 100_000);
  const merits = SEPARATORS.map((separator) => {
    const { rows } = split(top, separator, ROWS_SAMPLED);
    const hasHeader = rows.some((row) => headerFit(row) > 0);
    return (hasHeader ? ROWS_SAMPLED : 0) + rows.filter(looksLikeScores).length;
  });
  const best = Math.max(...merits);
  return (best > 0 && SEPARATORS[merits.indexOf(best)]) || ',';
}

interface Split {
  /** Without the blank ones. */
  readonly rows: Row[];
  readonly parsed: number;
  readonly brokenLine: number | undefined;
}

function split(text: string, separator: string, mostRows: number): Split {
  // People type a space after the separator, and Papa then takes the quote for a letter.
  const quotedCell = new RegExp(`(?<=^|[${separator}]) *("[^"]*(?:""[^"]*){0,1000}")`, 'gm');
  const { data, errors } = Papa.parse<string[]>(text.replace(quotedCell, '$1'), {
    delimiter: separator,
    newline: '\n',
    preview: mostRows,
  });

  const rows: Row[] = [];
  let line = 1;
  let brokenLine: number | undefined;
  for (const [index, cells] of data.entries()) {
    if (index === errors[0]?.row) brokenLine = line;
    const row = { line, cells: cells.length > MOST_COLUMNS ? cells.slice(0, MOST_COLUMNS) : cells };
    if (widthOf(row) > 0) rows.push(row);
    line += 1 + cells.reduce((breaks, cell) => breaks + lineBreaksIn(cell), 0);
  }
  return { rows, parsed: data.length, brokenLine };
}

function lineBreaksIn(cell: string): number {
  return cell.includes('\n') ? cell.split('\n').length - 1 : 0;
}
