import { readWholeNumber, type NumberProblem } from '../../numbers.ts';
import type { Player } from '../merge.ts';
import { readName, type NameProblem } from '../names.ts';
import { kindOf, looksLikeScores, widthOf, type Row } from './cells.ts';
import { rankColumn, type Columns } from './columns.ts';
import { unguard } from './guard.ts';
import { sampleOf, type Table } from './table.ts';
import { isTotalLabel } from './vocabulary.ts';

export type RowProblem = NameProblem | NumberProblem | 'totals' | 'split-number' | 'above-header';

export interface LeftOut {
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

type TotalsTest = (row: Row, index: number, score: number | undefined) => boolean;

/**
 * Someone may well play as "Total". The label marks a totals row only if the row has no rank, and
 * either stands at an end of the table or holds the sum of the rows above. Call it on every row.
 */
function totalsTest(table: Table, columns: Columns): TotalsTest {
  const rank = rankColumn(table);
  const lastScores = table.body.findLastIndex(looksLikeScores);
  let sum = 0;

  return ({ cells }, index, score) => {
    const isLabelled = (): boolean =>
      [cells[columns.name], cells[0]].some((cell = '') => isTotalLabel(cell));
    const isPlaced = index === 0 || index >= lastScores - 1 || score === sum || score === undefined;
    const isTotals = isPlaced && isLabelled() && kindOf(cells[rank] ?? '') !== 'number';
    sum = isTotals ? 0 : sum + (score ?? 0);
    return isTotals;
  };
}

/** `Nova,120,500` without quotes has a cell too many, and would be read as 120. */
function splitNumberTest(table: Table, columns: Columns): (row: Row) => boolean {
  if (table.separator !== ',') return () => false;
  const rows = table.header ? [table.header] : sampleOf(table).filter(looksLikeScores);
  const width = Math.min(...rows.map(widthOf));
  const after = Math.min(columns.score + 1, width);
  return (row) => widthOf(row) > width && /^\d+$/.test(row.cells[after] ?? '');
}
