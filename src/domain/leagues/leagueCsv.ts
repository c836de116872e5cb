import type { DecimalMark } from '../numbers.ts';
import { toCsv } from '../spreadsheets/export.ts';
import { guard } from '../spreadsheets/guard.ts';
import type { League } from './league.ts';
import { boardResults, type LeagueRow } from './standings.ts';

/** A row for each player: rank, name and points, and then their place and points on each board. */
export function leagueToCsv(
  league: League,
  rows: readonly LeagueRow[],
  headers: readonly string[],
  mark: DecimalMark,
): string {
  const lines = rows.map(({ rank, name, points, ranks }) => [
    rank,
    guard(name),
    points,
    ...boardResults(league, { ranks }).flatMap((result): (number | string)[] =>
      result ? [result.rank, result.points] : ['', ''],
    ),
  ]);
  return toCsv([headers.map(guard), ...lines], mark);
}
