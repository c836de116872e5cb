import type { Amendments } from './amendments.ts';
import type { OpenBoard } from './admit.ts';
import { isPlayerChange, type Change } from './entries.ts';
import { findBoard, hallRefusal, openMonday, type WholeHall } from './hall.ts';
import type { Refusal } from './intents.ts';
import type { Players } from './players.ts';
import { MOST_PLAYERS } from './rules.ts';

// Undo, Redo, taking back, putting back, corrections and merges reach far: what they do depends on
// everything since. So they are first made, then judged here by their outcome, and rolled back if refused.

export type JudgedBoard = OpenBoard & {
  /** Whether any score stands on it, a banned player's included. */
  readonly hasScores: boolean;
  /** Whether a standing score is points on a board of times, or the other way round. */
  readonly hasMisfit: boolean;
  /** How many standing bonuses were given as the first of their Monday. */
  readonly firstBonuses: number;
};

export interface Effect {
  /** The changes that have been made or put back, or that have been taken back. */
  readonly changes: readonly Change[];
  readonly isTakenBack: boolean;
  readonly before: { readonly hall: WholeHall; readonly players: Players };
  readonly after: {
    readonly hall: WholeHall;
    readonly players: Players;
    readonly amendments: Amendments;
  };
  /** The boards that may have changed, with their scores as they are now, under the rule that they had before. */
  readonly boards: readonly JudgedBoard[];
}

export function refusalOf(effect: Effect): Refusal | undefined {
  const refusals = [
    hallRefusal(effect.before.hall, effect.after.hall),
    ...effect.changes.map((change) => changeRefusal(change, effect)),
    ...effect.boards.map((board) => boardRefusal(board, effect.after.hall)),
    hasNamesakes(effect.after) ? ('name-taken' as const) : undefined,
  ];
  return refusals.find(Boolean);
}

function boardRefusal(board: JudgedBoard, hall: WholeHall): Refusal | undefined {
  if (board.hasScores && findBoard(hall, board.id)?.rule !== board.rule) return 'has-scores';
  if (board.hasMisfit) return 'wrong-kind';
  if (board.places.length > MOST_PLAYERS) return 'board-full';
  return board.places.every(({ value }) => Number.isSafeInteger(value))
    ? undefined
    : 'out-of-range';
}

function changeRefusal(
  change: Change,
  { changes, isTakenBack, before, after, boards }: Effect,
): Refusal | undefined {
  const isBanned = (id: string): boolean =>
    before.players.banOf(before.players.survivorOf(id)) !== undefined;

  if (change.kind === 'new-monday') {
    // Mondays are filed in order, so only the latest filing can come or go.
    if (openMonday((isTakenBack ? before : after).hall)?.id !== change.board) return 'overtaken';
    const filed = boards.find(({ id }) => id === after.hall.pastMondays[0]?.id);
    return isTakenBack || filed?.firstDay === change.filedUnder ? undefined : 'overtaken';
  }
  if (isPlayerChange(change)) {
    const involved =
      change.kind === 'merge-players' ? [change.player, change.into] : [change.player];
    if (change.kind === 'ban' && isTakenBack) return undefined;
    if (involved.some(isBanned)) return 'player-banned';
    const isMerged = involved.some((id) => before.players.survivorOf(id) !== id);
    return isMerged && !isTakenBack ? 'player-gone' : undefined;
  }

  if (change.kind === 'league-settings' && !isTakenBack) {
    return after.hall.leagues.some(({ id }) => id === change.league) ? undefined : 'league-gone';
  }

  const bringsScores =
    change.kind === 'remove-scores' || change.kind === 'clear' ? isTakenBack : !isTakenBack;
  if (!bringsScores || !('board' in change)) return undefined;
  const goesWithIt = changes.some(
    (each) => each.kind === 'new-board' && each.board === change.board,
  );
  if (!findBoard(after.hall, change.board) && !goesWithIt) return 'board-gone';
  if (change.kind === 'bonus') {
    return boards.some(({ firstBonuses }) => firstBonuses > 1) ? 'bonus-repeated' : undefined;
  }
  const player =
    change.kind === 'score' ? change.player : change.kind === 'correct' && change.to?.player;
  return player && isBanned(player) ? 'player-banned' : undefined;
}

/** Two players can come to share a name only where one of them has been renamed at some time. */
function hasNamesakes({ players, amendments }: Effect['after']): boolean {
  return amendments.playerChanges.some(({ change }) => {
    if (change.kind !== 'rename-player') return false;
    return [change.from, change.to].some((name) => {
      const holder = players.find(name);
      return holder && players.hasScores(holder) && players.rivalFor(holder, name);
    });
  });
}
