import { excerpt } from '../text.ts';
import { looksLikeScores } from './cells.ts';
import { columnsOf, ranked, type Column } from './columns.ts';
import { ROWS_SEARCHED, toTable } from './header.ts';
import { checkRoles, proposeLayout } from './layout.ts';
import type { Separator } from './limits.ts';
import { listOrderOf, type Doubt } from './notes.ts';
import type { TwoWay } from './points.ts';
import { readRows, type ReadRow } from './reading.ts';
import { COLUMN_ROLES, type ColumnRole } from './roles.ts';
import type { ScoreOptions, Target } from './scoreCells.ts';
import { split } from './separators.ts';
import type { Source } from './source.ts';
import { findTable } from './turning.ts';
import { fit } from './vocabulary.ts';
import type { Sheet } from './workbook.ts';

/** How a file is read. */
interface Settings {
  readonly sheet: number;
  /** Undefined for a workbook. */
  readonly separator: Separator | undefined;
  /** Whether rows and columns change places. Undefined if the table is too long to be turned. */
  readonly turned: boolean | undefined;
  /** Null for no header. */
  readonly headerLine: number | null;
  readonly roles: readonly ColumnRole[];
}

/** What the user has chosen. What is left out, the importer proposes. */
export type Overrides = Partial<Settings & Pick<ScoreOptions, 'decimals' | 'rules'>>;

/** How the file was read, and what else the user can choose. */
export interface Outline extends Settings {
  /** Empty for a text file. */
  readonly sheets: readonly string[];
  readonly headerLines: readonly { readonly line: number; readonly text: string }[];
  readonly columns: readonly { readonly header: string; readonly offered: readonly ColumnRole[] }[];
  readonly boardColumns: readonly number[];
  readonly twoWay: TwoWay | undefined;
  readonly doubts: readonly Doubt[];
}

export interface Proposal {
  readonly outline: Outline;
  readonly rows: readonly ReadRow[];
  /** The same rows, the marked ones first. */
  readonly listed: readonly ReadRow[];
}

export function propose(
  source: Source,
  overrides: Overrides,
  target: Target & { readonly banned: readonly string[] },
  onProgress: (share: number) => void,
): Proposal {
  const { rule } = target.board;
  const sheets = source.kind === 'workbook' ? source.sheets : [];
  const { sheet = likeliestSheet(sheets) } = overrides;
  const separator = source.kind === 'text' ? (overrides.separator ?? source.separator) : undefined;
  const all =
    source.kind === 'text' && separator && separator !== source.separator
      ? split(source.text, separator).rows
      : ((source.kind === 'text' ? source : sheets[sheet])?.rows ?? []);

  const { table, turned } = findTable(all, overrides);
  const columns = columnsOf(table);
  const layout = proposeLayout(columns, rule);
  const { roles = layout.roles } = overrides;
  const options = { ...target, ...overrides, roles, separator };
  const { rows, twoWay, doubts } = readRows(table, options, onProgress);

  const isListDoubted = source.kind === 'text' && source.isDoubtful && !overrides.separator;
  const below = rows.filter(({ note }) => note === 'second-table').map(({ row }) => row);
  const headers = [table.preamble, table.header ? [table.header] : [], table.body, below];
  const outline: Outline = {
    sheets: sheets.map(({ name }) => excerpt(name)),
    sheet,
    separator,
    turned,
    headerLines: Array.from(
      new Set(headers.flatMap((some) => some.slice(0, ROWS_SEARCHED))),
      ({ line, cells }) => ({ line, text: excerpt(cells.filter(String).join(' · ')) }),
    ),
    headerLine: table.header?.line ?? null,
    columns: columns.map((column) => ({
      header: excerpt(column.header),
      offered: COLUMN_ROLES.filter(
        (role) => role === layout.roles[column.index] || suits(role, column),
      ),
    })),
    roles,
    boardColumns: layout.boardColumns,
    twoWay,
    doubts: [
      ...(isListDoubted ? [{ kind: 'typed-list' } as const] : []),
      ...checkRoles(columns, roles, rule),
      ...(overrides.roles ? [] : layout.doubts),
      ...doubts,
    ],
  };
  return {
    outline,
    rows,
    listed: rows.toSorted((a, b) => listOrderOf(a.note) - listOrderOf(b.note)),
  };
}

/** A board needs a name, which neither an empty header nor a column of scores can give it. */
function suits(role: ColumnRole, column: Column): boolean {
  if (role === 'machine') return column.kinds.includes('text') || fit(column.header, role) > 0;
  return role === 'board' ? column.header !== '' : role !== 'kind';
}

/** The first visible sheet with a header and scores, so that a cover sheet is passed over. */
function likeliestSheet(sheets: readonly Sheet[]): number {
  const [likeliest] = ranked(sheets, ({ rows, hidden }) => {
    const { header, body } = toTable(rows);
    return [!hidden, body.some(looksLikeScores), header !== undefined].map(Number);
  });
  return likeliest ? sheets.indexOf(likeliest) : 0;
}
