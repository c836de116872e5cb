import type { DecimalMark } from '../numbers.ts';
import { toCsv } from '../spreadsheets/export.ts';
import { guard } from '../spreadsheets/guard.ts';
import type { League } from './league.ts';
import { resultsOf, type LeagueRow } from './rows.ts';

/** A row for each player: rank, name and points, and then their place and points on each board or in each round. */
export function leagueToCsv(
  league: League,
  rows: readonly LeagueRow[],
  headers: readonly string[],
  mark: DecimalMark,
): string {
  const decimal = (points: number): string => String(Number(points.toFixed(2))).replace('.', mark);
  const lines = rows.map((row) => [
    row.rank,
    guard(row.name),
    decimal(row.points),
    ...resultsOf(league, row, null).flatMap((result) =>
      result ? [result.rank, decimal(result.points)] : ['', ''],
    ),
  ]);
  return toCsv([headers.map(guard), ...lines], mark);
}
