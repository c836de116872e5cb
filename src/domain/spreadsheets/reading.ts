import type { DecimalMark } from '../numbers.ts';
import { problemOf, type Result } from '../result.ts';
import type { Board } from '../scores/hall.ts';
import { readName, type NameProblem } from '../scores/names.ts';
import type { ValueProblem } from '../scores/rules.ts';
import { readTime } from '../scores/times.ts';
import {
  areApart,
  kindOf,
  looksLikeScores,
  ROWS_SAMPLED,
  textAt,
  type Cell,
  type Row,
} from './cells.ts';
import { machineFinder, type Destination } from './destinations.ts';
import { unguard } from './guard.ts';
import { beginsTable, isTitle, namesColumns, repeatsHeader, type Table } from './header.ts';
import type { Layout, Roles } from './layout.ts';
import type { Note } from './notes.ts';
import { pointsColumn, rounded, type TwoWay } from './points.ts';
import { findTotals, type Figure } from './totals.ts';
import { labelOf } from './vocabulary.ts';

/** A row as it would be imported. It can be, if it has a name, a value and a board. */
export interface ReadRow {
  readonly row: Row;
  readonly name: string | undefined;
  readonly value: number | undefined;
  readonly board: Destination | undefined;
  readonly note: Note | undefined;
}

export type RowsDoubt =
  | { readonly kind: 'table-below'; readonly line: number }
  | { readonly kind: 'rounded'; readonly count: number }
  | { readonly kind: 'thousands'; readonly example: string };

export interface Reading {
  /** Every row but a known header, in the file's order. */
  readonly rows: readonly ReadRow[];
  /** The first rows of the tables further down. */
  readonly laterHeaders: readonly Row[];
  readonly twoWay: TwoWay | undefined;
  readonly doubts: readonly RowsDoubt[];
}

/** What a file is imported into. */
export interface Target {
  /** Where rows go if no column says. */
  readonly board: Board;
  readonly boards: readonly Board[];
  /** Of the interface's language. */
  readonly decimalMark: DecimalMark;
}

interface ReadOptions extends Target {
  /** Whether cells like `80.125` are decimals, if the user has said. */
  readonly decimals: boolean | undefined;
  readonly splitsAtCommas: boolean;
}

/** A row's cells, each read by itself. */
interface Parsed {
  readonly row: Row;
  readonly name: Result<string, NameProblem>;
  readonly exact: Result<number, ValueProblem>;
  readonly board: Destination | undefined;
  readonly isSplit: boolean;
}

const ROWS_A_REPORT = 10_000;

export function readRows(
  table: Table,
  roles: Roles,
  options: ReadOptions,
  onProgress: (share: number) => void,
): Reading {
  const { preamble, header, body } = table;
  const { layout, boardKind } = roles;
  const { score, machine } = layout;
  const boardOf =
    machine === null
      ? () => options.board
      : machineFinder(options.boards, { machine, boardKind, score });
  const splitNumber = options.splitsAtCommas ? splitNumberFinder(table, score) : () => undefined;

  const isUnscored = (row: Row): boolean => kindOf(row.cells[score ?? -1] ?? '') !== 'number';
  const starts = body.filter((row, index) => isUnscored(row) && beginsTable(table, index));
  const end = starts[0] ? body.indexOf(starts[0]) : body.length;

  const withPoints = body.slice(0, end).filter((row) => boardOf(row)?.rule !== 'fastest');
  const points = pointsColumn(
    withPoints.map((row) => row.cells[score ?? -1] ?? ''),
    options.decimals,
  );

  function parse(row: Row, index: number): Parsed {
    if (index % ROWS_A_REPORT === ROWS_A_REPORT - 1) onProgress(index / body.length);
    const board = boardOf(row);
    const joined = splitNumber(row);
    const cell: Cell = joined ?? row.cells[score ?? -1] ?? '';
    const exact = board?.rule === 'fastest' ? readTime(String(cell)) : points.read(cell);
    return {
      row,
      name: readName(nameIn(row, layout)),
      exact,
      board,
      isSplit: joined !== undefined,
    };
  }

  const parsed = body.map(parse);
  const own = parsed.slice(0, end);
  const totals = findTotals(own.map((each, index) => toFigure(each, own[index + 1], roles)));
  // One decimal among whole numbers is likelier a slip than a score.
  const decimals = own.filter(
    (each, index) => hasDecimals(each) && totals[index] !== 'total',
  ).length;

  function noteOn(each: Parsed, index: number): Note | undefined {
    const { row, name, exact, board } = each;
    if (index >= end) return 'second-table';
    if (totals[index] === 'total') return 'total';
    if (!exact.ok && repeatsHeader(row, header)) return 'header';
    if (!exact.ok && isTitle(row) && areApart(body[index - 1], row)) return 'title';
    if (!name.ok || !exact.ok) return problemOf(name) ?? problemOf(exact);
    if (!board) return 'no-machine';
    if (each.isSplit) return 'split-number';
    if (board.rule === 'fastest' && !['', 'fastest'].includes(textAt(row, boardKind))) {
      return 'other-rule';
    }
    if (hasDecimals(each)) return decimals > 1 ? 'rounded' : 'not-whole';
    return textAt(row, layout.name).includes('\n') ? 'line-break' : totals[index];
  }

  const rows = [
    ...preamble.map((row) => toReadRow(parse(row, 0), header ? 'above-header' : 'title')),
    // A header that is known only by its shape may be a player with a bad score.
    ...(header && !namesColumns(header) ? [toReadRow(parse(header, 0), 'header')] : []),
    ...parsed.map((each, index) => toReadRow(each, noteOn(each, index))),
  ];

  const { twoWay } = points;
  const doubts: RowsDoubt[] = [];
  if (starts[0]) doubts.push({ kind: 'table-below', line: starts[0].line });
  if (decimals > 1) doubts.push({ kind: 'rounded', count: decimals });
  if (twoWay && !twoWay.isSettled && twoWay.mark === options.decimalMark) {
    doubts.push({ kind: 'thousands', example: twoWay.example });
  }
  return { rows, laterHeaders: starts, twoWay, doubts };
}

function nameIn(row: Row, { name, restOfName }: Layout): string {
  const first = unguard(textAt(row, name));
  return restOfName === null || name === null ? first : `${first} ${textAt(row, restOfName)}`;
}

function toReadRow({ row, name, exact, board }: Parsed, note: Note | undefined): ReadRow {
  return {
    row,
    name: name.ok ? name.value : undefined,
    value: exact.ok ? rounded(exact.value) : undefined,
    board,
    note,
  };
}

function hasDecimals({ exact }: Parsed): boolean {
  return exact.ok && !Number.isInteger(exact.value);
}

function toFigure({ row, exact, board }: Parsed, next: Parsed | undefined, roles: Roles): Figure {
  const { layout, rank } = roles;
  const used = [...Object.values(layout), 0];
  const isDetail = (cell: Cell, column: number): boolean =>
    cell !== '' && !used.includes(column) && kindOf(cell) !== 'number';
  return {
    value: exact.ok ? exact.value : undefined,
    isGarbled: !exact.ok && /\p{Nd}/u.test(textAt(row, layout.score)),
    label:
      labelOf(textAt(row, layout.name)) ??
      (layout.name === 0 || layout.machine === 0 ? undefined : labelOf(textAt(row, 0))),
    hasRank: /^\W?\p{Nd}/u.test(textAt(row, rank)),
    hasDetails: row.cells.some(isDetail),
    endsSection: next !== undefined && (next.board !== board || areApart(row, next.row)),
  };
}

/** `Nova,120,500` without quotes has a cell too many, and would be read as 120. */
function splitNumberFinder(
  { header, body }: Table,
  score: number | null,
): (row: Row) => string | undefined {
  const usual = header ? [header] : body.slice(0, ROWS_SAMPLED).filter(looksLikeScores);
  const width = Math.min(...usual.map(({ cells }) => cells.length));
  return ({ cells }) => {
    if (score === null || cells.length <= width) return undefined;
    const from = Math.min(score, width - 1);
    const joined = cells.slice(from, from + cells.length - width + 1).join(',');
    return /^-?\d+(?:,\d{1,3})+(?:\.\d+)?$/.test(joined) ? joined : undefined;
  };
}
