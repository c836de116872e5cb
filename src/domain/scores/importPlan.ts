import type { ScoreBoard } from './board.ts';
import type { Refusal } from './changes.ts';
import { MOST_PLAYERS } from './hall.ts';
import { arrivals, type Arrival, type MergeRule, type Player } from './merge.ts';

/** What an import would do, for its preview. */
export interface ImportPlan {
  readonly arrivals: readonly Arrival[];
  /** How many of them are on the board already. */
  readonly known: number;
  readonly repeated: readonly Arrival[];
  readonly refusal: Refusal | undefined;
}

export function planImport(
  board: ScoreBoard,
  rows: readonly Player[],
  rule: MergeRule,
): ImportPlan {
  const players = arrivals(board, rows, rule);
  const known = players.filter((player) => player.known).length;
  const repeated = players.filter(({ times }) => times > 1);

  let refusal: Refusal | undefined;
  if (board.size + players.length - known > MOST_PLAYERS) refusal = 'board-full';
  else if (players.some(({ score }) => Number.isNaN(score))) refusal = 'out-of-range';
  return { arrivals: players, known, repeated, refusal };
}
