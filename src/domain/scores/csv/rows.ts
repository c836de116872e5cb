import { readWholeNumber, type NumberProblem } from '../../numbers.ts';
import type { Player } from '../merge.ts';
import { readName, type NameProblem } from '../names.ts';
import { kindOf, looksLikeScores, widthOf, type Row } from './cells.ts';
import { rankColumn, type Columns } from './columns.ts';
import { unguard } from './guard.ts';
import { sampleOf, type Table } from './table.ts';
import { isTotalLabel, mentionsTotal } from './vocabulary.ts';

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
 * Someone may well play as "Total", and Soma is a name as well as a sum. So a label alone is not
 * enough: the row must have no rank, and a score that could be a total. Call it on every row.
 */
function totalsTest(table: Table, columns: Columns): TotalsTest {
  const { body } = table;
  const rank = rankColumn(table);
  const lastScores = body.findLastIndex(looksLikeScores);
  const above = { section: 0, all: 0, highest: 0 };

  function isTotals({ cells }: Row, index: number, score: number | undefined): boolean {
    const labels = [cells[columns.name] ?? '', cells[0] ?? ''];
    if (score === undefined) return labels.some(isTotalLabel);
    if (index === 0) return labels.some(isTotalLabel) && score === sumOf(body.slice(1), columns);
    if (score === above.section || score === above.all) {
      return labels.some(index > 1 ? mentionsTotal : isTotalLabel);
    }
    // A bad or deleted row spoils the sum, but a last row that outdoes all others is still a total.
    return index >= lastScores && score >= above.highest && labels.some(isTotalLabel);
  }

  return (row, index, score) => {
    const found = isTotals(row, index, score) && kindOf(row.cells[rank] ?? '') !== 'number';
    const points = found ? 0 : (score ?? 0);
    above.section = found ? 0 : above.section + points;
    above.all += points;
    above.highest = Math.max(above.highest, points);
    return found;
  };
}

function sumOf(rows: readonly Row[], columns: Columns): number {
  return rows.reduce((sum, { cells }) => {
    const score = readWholeNumber(cells[columns.score] ?? '');
    return sum + (score.ok ? score.value : 0);
  }, 0);
}

/** `Nova,120,500` without quotes has a cell too many, and would be read as 120. */
function splitNumberTest(table: Table, columns: Columns): (row: Row) => boolean {
  if (table.separator !== ',') return () => false;
  const rows = table.header ? [table.header] : sampleOf(table).filter(looksLikeScores);
  const width = Math.min(...rows.map(widthOf));
  const after = Math.min(columns.score + 1, width);
  return (row) => widthOf(row) > width && /^\d+$/.test(row.cells[after] ?? '');
}
