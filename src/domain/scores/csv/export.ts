import Papa from 'papaparse';
import type { DecimalMark } from '../../numbers.ts';
import type { ScoreBoard } from '../board.ts';
import { rank } from '../ranking.ts';
import { guard } from './guard.ts';

/** Without it, Excel reads the file in the system's old code page and breaks every accent. */
const BYTE_ORDER_MARK = '\uFEFF';

interface Headers {
  readonly rank: string;
  readonly name: string;
  readonly score: string;
}

/** Where the comma is the decimal mark, Excel expects semicolons between cells. */
export function toCsv(board: ScoreBoard, headers: Headers, mark: DecimalMark): string {
  const rows = rank(board, 'total').rows.map((player) => [
    player.rank,
    guard(player.name),
    player.value,
  ]);
  const csv = Papa.unparse([[headers.rank, headers.name, headers.score], ...rows], {
    delimiter: mark === ',' ? ';' : ',',
    // A spreadsheet may split at any of these, whichever the file uses.
    quotes: (cell: unknown) => typeof cell === 'string' && /[,;|]/.test(cell),
  });
  return `${BYTE_ORDER_MARK}${csv}\r\n`;
}
