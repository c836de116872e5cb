import { excerpt } from '../text.ts';
import type { Board } from '../scores/hall.ts';
import { looksLikeScores, type Cell } from './cells.ts';
import { columnsOf } from './columns.ts';
import { ROWS_SEARCHED, toTable } from './header.ts';
import { proposeLayout, type ColumnDoubt, type Layout } from './layout.ts';
import type { Separator } from './limits.ts';
import { placeOf } from './notes.ts';
import type { TwoWay } from './points.ts';
import { readRows, type ReadRow, type RowsDoubt, type Target } from './reading.ts';
import { split } from './separators.ts';
import type { Source } from './source.ts';
import type { Sheet } from './workbook.ts';

/** How the user has chosen to read a file. What is left out, the importer proposes. */
export interface Overrides extends Partial<Layout> {
  readonly sheet?: number;
  readonly separator?: Separator;
  /** Null for no header. */
  readonly headerLine?: number | null;
  /** Whether cells like `80.125` are decimals. */
  readonly decimals?: boolean;
}

export type Doubt = ColumnDoubt | RowsDoubt | { readonly kind: 'typed-list' };

/** How the file was read, and what else the user can choose. */
export interface Outline extends Layout {
  /** Empty for a text file. */
  readonly sheets: readonly string[];
  readonly sheet: number;
  readonly separator: Separator | undefined;
  readonly headerLines: readonly { readonly line: number; readonly text: string }[];
  readonly headerLine: number | null;
  /** Each column's header, or else its first cell. */
  readonly columns: readonly string[];
  readonly twoWay: TwoWay | undefined;
  readonly doubts: readonly Doubt[];
}

export interface Proposal {
  readonly outline: Outline;
  readonly rows: readonly ReadRow[];
  /** The same rows, the doubtful ones first. */
  readonly listed: readonly ReadRow[];
}

export function propose(
  source: Source,
  overrides: Overrides,
  target: Target,
  onProgress: (share: number) => void,
): Proposal {
  const sheets = source.kind === 'workbook' ? source.sheets : [];
  const { sheet = likeliestSheet(sheets, target.board), decimals } = overrides;
  const separator = source.kind === 'text' ? (overrides.separator ?? source.separator) : undefined;
  const all =
    source.kind === 'text' && separator && separator !== source.separator
      ? split(source.text, separator).rows
      : ((source.kind === 'text' ? source : sheets[sheet])?.rows ?? []);

  const table = toTable(all, overrides.headerLine);
  const columns = columnsOf(table);
  const roles = proposeLayout(columns, target.board.rule, overrides);
  const options = { ...target, decimals, splitsAtCommas: separator === ',' };
  const { rows, laterHeaders, twoWay, doubts } = readRows(table, roles, options, onProgress);

  const isListDoubted = source.kind === 'text' && source.isDoubtful && !overrides.separator;
  const headers = [
    ...all.slice(0, ROWS_SEARCHED),
    table.header ?? [],
    laterHeaders.slice(0, ROWS_SEARCHED),
  ];
  const outline: Outline = {
    ...roles.layout,
    sheets: sheets.map(({ name }) => excerpt(name)),
    sheet,
    separator,
    headerLines: Array.from(new Set(headers.flat()), (row) => ({
      line: row.line,
      text: textOf(row.cells),
    })),
    headerLine: table.header?.line ?? null,
    columns: columns.map(({ header, values }) => excerpt(header || (values[0] ?? ''))),
    twoWay,
    doubts: [
      ...(isListDoubted ? [{ kind: 'typed-list' } as const] : []),
      ...roles.doubts,
      ...doubts,
    ],
  };
  return { outline, rows, listed: rows.toSorted((a, b) => placeOf(a.note) - placeOf(b.note)) };
}

export function textOf(cells: readonly Cell[]): string {
  return excerpt(cells.filter((cell) => cell !== '').join(' · '));
}

/** The first with names and scores, so that a cover sheet is passed over. */
function likeliestSheet(sheets: readonly Sheet[], { rule }: Board): number {
  const holdsScores = ({ rows }: Sheet, needsHeader: boolean): boolean => {
    const table = toTable(rows);
    const { name, score } = proposeLayout(columnsOf(table), rule, {}).layout;
    const isHeaded = !needsHeader || table.header !== undefined;
    return isHeaded && name !== null && score !== null && table.body.some(looksLikeScores);
  };
  const headed = sheets.findIndex((sheet) => holdsScores(sheet, true));
  const found = headed >= 0 ? headed : sheets.findIndex((sheet) => holdsScores(sheet, false));
  return Math.max(0, found);
}
