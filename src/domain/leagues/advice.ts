import type { Day } from '../calendar.ts';
import type { Hall } from '../scores/hall.ts';
import { nextAbove } from '../scores/ranking.ts';
import { boardsOfLeague, type Board } from '../scores/settings.ts';
import type { League } from './league.ts';
import { earnedBy, placeOf } from './standings.ts';
import { roundOn } from './table.ts';

const MAX_TIPS = 3;

/** A board on which a player can still win points in a league. */
export interface Tip {
  readonly board: Board;
  /** The points that first place would add. */
  readonly gain: number;
  /** The score that takes the next place. Null if the player has yet to play there. */
  readonly next: { readonly rank: number; readonly value: number } | null;
}

/** The boards of today's round on which a player has most to win. */
export function tipsFor(hall: Hall, league: League, player: string, today: Day): Tip[] {
  const round = roundOn(hall, league, today);
  if (!round || round.finalists?.has(player) === false) return [];
  const { season, points, boardsThatCount } = league;
  const ranks = placeOf(round, player)?.ranks ?? [];
  const earned = earnedBy(ranks, round.worth);
  const players = round.places.length + Number(ranks.length === 0);
  const [most = players] = season ? (season.boardPoints ?? []) : points;
  // A board that does not count yet must first push out one that does.
  const weakest = earned.toSorted((a, b) => b - a)[(boardsThatCount ?? 0) - 1] ?? 0;

  const tips = boardsOfLeague(hall.settings, league).map((board, column) => {
    const rank = ranks[column] ?? 0;
    const ranking = round.rankings.get(board.id);
    const next = ranking ? nextAbove(ranking, rank) : null;
    const gain = rank === 1 ? 0 : most - Math.max(earned[column] ?? 0, weakest);
    return { tip: { board, gain, next }, rivals: ranking?.places.length ?? 0 };
  });
  return tips
    .filter(({ tip }) => tip.gain > 0)
    .toSorted((a, b) => b.tip.gain - a.tip.gain || b.rivals - a.rivals)
    .slice(0, MAX_TIPS)
    .map(({ tip }) => tip);
}
