import { assignRanks, type Place } from '../scores/ranking.ts';
import type { League } from './league.ts';

type Scoring = Pick<League, 'points' | 'boardsThatCount'>;

/** A player's rank on each of a league's boards, in the league's order. It is 0 where they have not played. */
export type Ranks = readonly number[];

export interface LeaguePlace {
  readonly rank: number;
  readonly player: string;
  readonly points: number;
  readonly ranks: Ranks;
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

/** `boards` holds each board's places over the league's days. Equal totals share a rank. */
export function leagueStandings(
  scoring: Scoring,
  boards: readonly (readonly Place[])[],
): LeaguePlace[] {
  const ranksByPlayer = new Map<string, number[]>();
  boards.forEach((places, board) => {
    for (const { player, rank } of places) {
      let ranks = ranksByPlayer.get(player);
      if (!ranks) ranksByPlayer.set(player, (ranks = boards.map(() => 0)));
      ranks[board] = rank;
    }
  });

  const rows = Array.from(ranksByPlayer, ([player, ranks]) => ({
    rank: 0,
    player,
    points: totalOf(scoring, ranks),
    ranks,
  }));
  rows.sort((a, b) => b.points - a.points);
  assignRanks(rows, ({ points }) => points);
  return rows;
}

/** A player's result on each board, or null where they have not played. Of equal results, the earlier board counts. */
export function boardResults(
  { points, boardsThatCount }: Scoring,
  ranks: Ranks,
): (BoardResult | null)[] {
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
