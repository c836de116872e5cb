// A league's row as it is sent to phones, and read there.
import type { League } from './league.ts';
import { earnedBy, pointsFor, type LeaguePlace, type Table } from './standings.ts';

/** A phone takes in 25 texts much faster than 1,000 numbers, and reads only those that changed. */
export interface LeagueRow extends Omit<LeaguePlace, 'ranks'> {
  readonly name: string;
  /** The ranks as a text such as "3 0 1". */
  readonly ranks: string;
  /** The points that they earned, in the same way. In High scores the phone works them out. */
  readonly earned?: string;
}

/** What one board or round gives a player. */
export interface ColumnResult {
  readonly rank: number;
  readonly points: number;
  /** False if the player has enough better ones. */
  readonly counts: boolean;
}

export function rowOf(
  league: League,
  worth: Table['worth'],
  { rank, player, name, points, ranks }: LeaguePlace & { readonly name: string },
): LeagueRow {
  const row = { rank, player, name, points, ranks: ranks.join(' ') };
  if (!league.season) return row;
  const earned = earnedBy(ranks, worth).map((each) => Number(each.toFixed(2)));
  return { ...row, earned: earned.join(' ') };
}

/** A player's result in each column, or null where they have not played. Of equal results, the earlier one counts. */
export function resultsOf(
  league: League,
  row: LeagueRow,
  best: number | null,
): (ColumnResult | null)[] {
  const ranks = row.ranks.split(' ').map(Number);
  const earned =
    row.earned?.split(' ').map(Number) ?? ranks.map((rank) => pointsFor(league.points, rank));
  const counted = [...ranks.keys()]
    .filter((column) => ranks[column])
    .toSorted((a, b) => (earned[b] ?? 0) - (earned[a] ?? 0))
    .slice(0, best ?? undefined);
  return ranks.map((rank, column) =>
    rank === 0 ? null : { rank, points: earned[column] ?? 0, counts: counted.includes(column) },
  );
}
