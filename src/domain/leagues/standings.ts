import type { Place } from '../scores/places.ts';
import { assignRanks } from '../scores/ranking.ts';
import type { League } from './league.ts';

const { compare } = new Intl.Collator('en');

type Scoring = Pick<League, 'points' | 'boardsThatCount'>;

/** A player's rank on each of a league's boards, in the league's order. It is 0 where they have not played. */
type Ranks = readonly number[];

export interface LeaguePlace {
  readonly rank: number;
  readonly player: string;
  readonly name: string;
  readonly points: number;
  readonly ranks: Ranks;
}

export interface LeagueRow extends Omit<LeaguePlace, 'ranks'> {
  /** The ranks as a text such as "3 0 1". A phone takes in 25 texts much faster than 1,000 numbers, and reads only those that changed. */
  readonly ranks: string;
}

/** What one board gives a player. */
export interface BoardResult {
  readonly rank: number;
  readonly points: number;
  /** False if the player has enough better boards. */
  readonly counts: boolean;
}

export function pointsFor(points: readonly number[], rank: number): number {
  if (rank === 0) return 0;
  const listed = Math.min(rank, points.length);
  return Math.max(0, (points[listed - 1] ?? 0) - (rank - listed));
}

/** Each player's ranks on a league's boards. It is kept between scores, since a score changes only one board. */
export type RankTable = Map<string, number[]>;

/** Replaces one board's ranks in the table. `places` are the board's over the league's days, best first. */
export function putBoard(
  table: RankTable,
  { board, boardCount }: { readonly board: number; readonly boardCount: number },
  places: readonly Place[],
): void {
  for (const ranks of table.values()) ranks[board] = 0;
  const rows = places.map(({ player, value }) => ({ rank: 0, player, value }));
  assignRanks(rows, ({ value }) => value);
  for (const { player, rank } of rows) {
    const ranks = table.get(player) ?? Array<number>(boardCount).fill(0);
    ranks[board] = rank;
    table.set(player, ranks);
  }
}

/** Best first. Equal totals share a rank, and are listed by name. */
export function leagueStandings(
  scoring: Scoring,
  table: RankTable,
  nameOf: (player: string) => string,
): LeaguePlace[] {
  const rows = [...table]
    .filter(([, ranks]) => ranks.some((rank) => rank > 0))
    .map(([player, ranks]) => ({
      rank: 0,
      player,
      name: nameOf(player),
      points: totalOf(scoring, ranks),
      ranks,
    }));
  rows.sort((a, b) => b.points - a.points || compare(a.name, b.name));
  assignRanks(rows, ({ points }) => points);
  return rows;
}

/** A player's result on each board, or null where they have not played. Of equal results, the earlier board counts. */
export function boardResults(
  { points, boardsThatCount }: Scoring,
  row: Pick<LeagueRow, 'ranks'>,
): (BoardResult | null)[] {
  const ranks = row.ranks.split(' ').map(Number);
  const counted = [...ranks.entries()]
    .filter(([, rank]) => rank > 0)
    .toSorted(([, a], [, b]) => a - b)
    .slice(0, boardsThatCount ?? undefined)
    .map(([board]) => board);
  return ranks.map((rank, board) =>
    rank === 0 ? null : { rank, points: pointsFor(points, rank), counts: counted.includes(board) },
  );
}

/** This runs for every player after every score, so it sorts only where points have to be dropped. */
function totalOf({ points, boardsThatCount }: Scoring, ranks: Ranks): number {
  const earned: number[] = [];
  for (const rank of ranks) {
    const gained = pointsFor(points, rank);
    if (gained > 0) earned.push(gained);
  }
  const dropped = Math.max(0, earned.length - (boardsThatCount ?? Infinity));
  const counted = dropped > 0 ? earned.toSorted((a, b) => a - b).slice(dropped) : earned;
  return counted.reduce((sum, each) => sum + each, 0);
}
