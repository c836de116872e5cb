import { readWholeNumber } from '../../numbers.ts';
import { kindOf, looksLikeScores, type Row } from './cells.ts';
import { rankColumn, type Columns } from './columns.ts';
import type { Table } from './table.ts';
import { isAverageLabel, isTotalLabel, mentionsTotal } from './vocabulary.ts';

type TotalsTest = (row: Row, index: number, score: number | undefined) => boolean;

/**
 * Someone may well play as "Total", and Soma is a name as well as a sum. So a label alone is not
 * enough: the row must have no rank, and a score that could be a total or an average.
 * Call it on every row.
 */
export function totalsTest(table: Table, columns: Columns): TotalsTest {
  const { body } = table;
  const rank = rankColumn(table);
  const lastScores = body.findLastIndex(looksLikeScores);
  const above = { section: 0, all: 0, highest: 0, players: 0 };

  function isTotals({ cells }: Row, index: number, score: number | undefined): boolean {
    const labels = [cells[columns.name] ?? '', cells[0] ?? ''];
    if (score === undefined) return labels.some(isTotalLabel);
    if (index === 0) return labels.some(isTotalLabel) && score === sumOf(body.slice(1), columns);
    // An average may have been rounded either way.
    const isNearAverage = Math.abs(score - above.all / above.players) < 1;
    if (isNearAverage && labels.some(isAverageLabel)) return true;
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
    above.players += Number(!found && score !== undefined);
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
