import { readWholeNumber, type NumberProblem } from '../../numbers.ts';
import { readName, type NameProblem } from '../names.ts';
import { looksLikeScores, widthOf, type Row } from './cells.ts';
import type { Columns } from './columns.ts';
import { unguard } from './guard.ts';
import { sampleOf, type Table } from './table.ts';
import { totalsTest } from './totals.ts';

type RowProblem = NameProblem | NumberProblem | 'totals' | 'split-number' | 'above-header';

interface Player {
  readonly name: string;
  readonly score: number;
}

interface LeftOut {
  readonly line: number;
  readonly problem: RowProblem;
  readonly text: string;
}

export interface Reading {
  readonly players: readonly Player[];
  readonly leftOut: readonly LeftOut[];
}

const ROWS_A_STEP = 5000;

/** Reads the players in one pass. It yields the share done so far, for a progress bar. */
export function* readRows(table: Table, columns: Columns): Generator<number, Reading> {
  const { body, preamble, separator } = table;
  const isTotals = totalsTest(table, columns);
  const isSplit = splitNumberTest(table, columns);
  const players: Player[] = [];
  const leftOut: LeftOut[] = [];
  const leaveOut = ({ line, cells }: Row, problem: RowProblem): void => {
    leftOut.push({ line, problem, text: cells.join(separator) });
  };

  for (const row of preamble.filter(looksLikeScores)) leaveOut(row, 'above-header');
  for (const [index, row] of body.entries()) {
    if (index % ROWS_A_STEP === ROWS_A_STEP - 1) yield index / body.length;
    const name = readName(unguard(row.cells[columns.name] ?? ''));
    const score = readWholeNumber(row.cells[columns.score] ?? '');

    if (isTotals(row, index, score.ok ? score.value : undefined)) leaveOut(row, 'totals');
    else if (isSplit(row)) leaveOut(row, 'split-number');
    else if (!name.ok) leaveOut(row, name.problem);
    else if (!score.ok) leaveOut(row, score.problem);
    else players.push({ name: name.value, score: score.value });
  }
  return { players, leftOut };
}

/** `Nova,120,500` without quotes has a cell too many, and would be read as 120. */
function splitNumberTest(table: Table, columns: Columns): (row: Row) => boolean {
  if (table.separator !== ',') return () => false;
  const rows = table.header ? [table.header] : sampleOf(table).filter(looksLikeScores);
  const width = Math.min(...rows.map(widthOf));
  const after = Math.min(columns.score + 1, width);
  return (row) => widthOf(row) > width && /^\d+$/.test(row.cells[after] ?? '');
}
