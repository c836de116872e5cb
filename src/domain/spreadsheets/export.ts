import Papa from 'papaparse';
import type { DecimalMark } from '../numbers.ts';
import { RULES, type Rule } from '../scores/rules.ts';
import type { Board } from '../scores/settings.ts';
import type { Columns } from '../scores/schemas.ts';
import { writeTime } from '../scores/times.ts';
import type { Cell } from './cells.ts';
import { guard } from './guard.ts';

/** Without this mark, Excel reads the file in the system's old code page and breaks every accent. */
const BYTE_ORDER_MARK = '\uFEFF';

export const HIDDEN = 'hidden ';

export interface Wording {
  readonly headers: Record<'machine' | 'kind' | 'rank' | 'name' | 'score' | 'time', string>;
  readonly decimalMark: DecimalMark;
  readonly titleOf: (board: Board) => string;
}

/** A board and its players, the best first. */
type FullBoard = Columns & { readonly board: Board };

export function boardToCsv(full: FullBoard, { headers, decimalMark }: Wording): string {
  const value = full.board.rule === 'fastest' ? headers.time : headers.score;
  return toCsv([[headers.rank, headers.name, value], ...rowsOf(full)], decimalMark);
}

/** The kind beside each machine lets an import make the same boards again. */
export function boardsToCsv(boards: readonly FullBoard[], wording: Wording): string {
  const { machine, kind, rank, name, score } = wording.headers;
  const rows = boards.flatMap((full) => {
    const machineAndKind = [guard(wording.titleOf(full.board)), boardKind(full.board)];
    return rowsOf(full).map((row) => [...machineAndKind, ...row]);
  });
  return toCsv([[machine, kind, rank, name, score], ...rows], wording.decimalMark);
}

/** What an export of all boards writes beside each board's name. The same in every language. */
function boardKind(board: Board): string {
  return (board.hidden ? HIDDEN : '') + (board.kind === 'named' ? board.rule : board.kind);
}

export function readBoardKind(text: string): Rule | 'all-time' | 'monday' | undefined {
  const kinds = [...RULES, 'all-time', 'monday'] as const;
  return kinds.find((kind) => text === kind || text === HIDDEN + kind);
}

function rowsOf({ board: { rule }, names, values }: FullBoard): Cell[][] {
  let rank = 0;
  return values.map((value, row) => {
    if (value !== values[row - 1]) rank = row + 1;
    return [rank, guard(names[row] ?? ''), rule === 'fastest' ? writeTime(value) : value];
  });
}

/** Where the comma is the decimal mark, Excel expects semicolons between cells. */
export function toCsv(rows: Cell[][], mark: DecimalMark): string {
  const csv = Papa.unparse(rows, {
    delimiter: mark === ',' ? ';' : ',',
    // A spreadsheet may split at any of these, whichever the file uses.
    quotes: (cell: unknown) => typeof cell === 'string' && /[\t,;|]/.test(cell),
  });
  return `${BYTE_ORDER_MARK}${csv}\r\n`;
}
