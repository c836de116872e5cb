import { excerpt } from '../text.ts';
import { looksLikeScores, toRow, UNCALCULATED, type Row } from './cells.ts';
import { columnsOf, labelOf, type Column } from './columns.ts';
import { ROWS_SEARCHED, toTable, type Table } from './header.ts';
import { layOut } from './layout.ts';
import { MAX_COLUMNS } from './limits.ts';
import type { ColumnRole, Outline, Overrides, ReadRow, Target, Warning } from './preview.ts';
import { readRows, type KnownNames } from './reading.ts';
import { split } from './separators.ts';
import type { Source } from './source.ts';
import { says } from './vocabulary.ts';
import type { Sheet } from './workbook.ts';

export interface Proposal {
  readonly outline: Outline;
  /** In the file's order. */
  readonly rows: readonly ReadRow[];
}

export function propose(
  source: Source,
  overrides: Overrides,
  target: Target & KnownNames,
  onProgress: (share: number) => void,
): Proposal {
  const { sheets } = source;
  const {
    sheet = firstWithScores(sheets),
    separator = source.separator,
    turned = [],
    headerLine,
  } = overrides;
  const isSplitAnew = separator && separator !== source.separator;
  const all = isSplitAnew ? split(source.text ?? '', separator).rows : (sheets[sheet]?.rows ?? []);
  const table =
    turned.length > 0 ? turn(toTable(all), turned, headerLine) : toTable(all, headerLine);
  const columns = columnsOf(table);
  const { roles, question } = layOut(columns, target, overrides);
  const read = readRows(table, roles, target, { ...overrides, separator }, onProgress);
  const { preamble, header, body, below } = table;
  const outline: Outline = {
    sheets: sheets.map(({ name }) => excerpt(name)),
    sheet,
    separator,
    headerLines: [preamble, header ? [header] : [], body, below]
      .flatMap((rows) => rows.slice(0, ROWS_SEARCHED))
      .map(({ line, cells }) => ({ line, text: excerpt(cells.filter(String).join(' · ')) })),
    headerLine: header?.line ?? null,
    columns: roles.map((role, at) => ({ role, header: excerpt(columns[at]?.header ?? '') })),
    twoWay: read.twoWay,
    question: (overrides.separator ? undefined : source.question) ?? question ?? read.question,
    warnings: [...warningsOn(columns, roles, target), ...read.warnings],
  };
  // Until the players and the scores are known, every row would be marked as lacking them.
  const isOpen = question?.kind === 'names' || question?.kind === 'scores';
  return {
    outline,
    rows: isOpen ? read.rows.map((each) => ({ ...each, note: undefined })) : read.rows,
  };
}

function warningsOn(
  columns: readonly Column[],
  roles: readonly ColumnRole[],
  { board }: Target,
): Warning[] {
  const uncalculated = columns.find(({ cells }) => cells.includes(UNCALCULATED));
  const scores = columns[roles.indexOf('score')];
  const areTimes = scores && (scores.holds.times || says(scores.header, 'time'));
  const warnings: Warning[] = [];
  if (uncalculated) warnings.push({ kind: 'uncalculated', about: labelOf(uncalculated) });
  if (areTimes && board.rule !== 'fastest' && !roles.includes('machine')) {
    warnings.push({ kind: 'times' });
  }
  if (roles[MAX_COLUMNS - 1] === 'board') warnings.push({ kind: 'too-wide' });
  return warnings;
}

/** The first visible sheet with a header and scores, so that a cover sheet is passed over. */
function firstWithScores(sheets: readonly Sheet[]): number {
  if (sheets.length === 1) return 0;
  const scored = sheets.filter(({ hidden, rows }) => !hidden && rows.some(looksLikeScores));
  const sheet = scored.find(({ rows }) => toTable(rows).header) ?? scored[0];
  return sheet ? sheets.indexOf(sheet) : 0;
}

/** Makes a row of each of these columns. The corner's word is dropped, since it no longer heads what it did. */
function turn(
  { header, body }: Table,
  columns: readonly number[],
  headerLine?: number | null,
): Table {
  const isCorner = (column: number): boolean =>
    column === columns[0] && says(`${header?.cells[column]}`, 'machine');
  const rows = columns.flatMap((column): Row[] | Row => {
    const cells = body.slice(0, MAX_COLUMNS).map((row) => row.cells[column] ?? '');
    const top = header ? [isCorner(column) ? '' : (header.cells[column] ?? '')] : [];
    return toRow(column + 1, [...top, ...cells]) ?? [];
  });
  const hasCorner = header && rows[0]?.cells[0] === '';
  return toTable(rows, headerLine === undefined && hasCorner ? rows[0]?.line : headerLine);
}
