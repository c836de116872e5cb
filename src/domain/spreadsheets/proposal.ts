import { excerpt } from '../text.ts';
import { looksLikeScores, textAt, toRow, type Row } from './cells.ts';
import { columnsOf, holdsWords, ranked, type Column } from './columns.ts';
import { ROWS_SEARCHED, toTable, type Table } from './header.ts';
import { checkRoles, proposeLayout } from './layout.ts';
import { MAX_COLUMNS, type Separator } from './limits.ts';
import { listOrderOf, type Doubt } from './notes.ts';
import type { TwoWay } from './points.ts';
import { readRows, type ReadRow } from './reading.ts';
import { COLUMN_ROLES, type ColumnRole } from './roles.ts';
import type { ScoreOptions, Target } from './scoreCells.ts';
import { boardColumns } from './scoreColumn.ts';
import { split } from './separators.ts';
import type { Source } from './source.ts';
import { fit, labelOf } from './vocabulary.ts';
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

/** Finds the table, and turns it if the user has chosen so, or if it has a column for each player. */
function findTable(
  rows: readonly Row[],
  { turned: chosen, headerLine }: { turned?: boolean; headerLine?: number | null },
): { table: Table; turned: boolean | undefined } {
  const upright = toTable(rows);
  const columns = columnsOf(upright);
  const labels = columns.find(holdsWords);
  const isProposed = labels !== undefined && headsMachineRows(labels, columns);
  const turned = upright.body.length < MAX_COLUMNS ? (chosen ?? isProposed) : undefined;
  if (!turned) return { table: toTable(rows, headerLine), turned };

  // A row of totals is no machine, and a column of years or remarks is no player.
  const isTotal = (row: Row): boolean => labelOf(textAt(row, labels?.index ?? -1)) === 'total';
  const body = upright.body.filter((row) => !(isProposed && isTotal(row)));
  const kept = isProposed ? [labels, ...boardColumns(columns)] : columns;
  const turnedRows = kept.flatMap((column) => {
    const top = upright.header ? [isProposed && column === labels ? '' : column.header] : [];
    const below = body.map(({ cells }) => cells[column.index] ?? '');
    return toRow(column.index + 1, [...top, ...below]) ?? [];
  });
  const line = headerLine === undefined && upright.header ? labels && labels.index + 1 : headerLine;
  return { table: toTable(turnedRows, line), turned };
}

/** Whether players' scores follow a column of machines, and no other column can be the players. */
function headsMachineRows(labels: Column, columns: readonly Column[]): boolean {
  const scored = boardColumns(columns);
  const players = scored.filter(({ header }) => fit(header, 'score') + fit(header, 'time') === 0);
  const [first] = players;
  if (!first || fit(labels.header, 'machine') === 0) return false;
  const words = columns
    .filter((column) => column !== labels && !scored.includes(column))
    .filter(holdsWords);
  // One column of numbers is a player's only if it stands alone, unlike that of `Machine,Goal,Held by`.
  if (players.length === 1) return words.length === 0 && scored.length === 1;
  return !words.some(({ index, header }) => index < first.index || fit(header, 'name'));
}
