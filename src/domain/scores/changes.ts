import { dayOf, isMonday } from '../calendar.ts';
import { fail, ok, type Result } from '../result.ts';
import {
  addPlayer,
  applyMondayBonus,
  removePlayer,
  updateScore,
  type ScoreBoard,
} from './board.ts';
import { MOST_PLAYERS, type BoardId, type Deed, type Hall } from './hall.ts';
import {
  arrivals,
  mergePlayers,
  renamePlayer,
  withArrivals,
  type MergeRule,
  type Player,
} from './merge.ts';
import { findPlayer } from './names.ts';

/** Something asked of the hall. Names have been through `readName`. */
export type Change =
  | (BoardChange & { readonly board: BoardId })
  | { readonly kind: 'game'; readonly name: string; readonly points: number }
  | { readonly kind: 'bonus'; readonly evenIfRepeated: boolean }
  | { readonly kind: 'new-monday' };

type BoardChange =
  | { readonly kind: 'enter'; readonly name: string; readonly points: number }
  | { readonly kind: 'replace'; readonly name: string; readonly score: number }
  | { readonly kind: 'remove'; readonly name: string }
  | {
      readonly kind: 'rename';
      readonly name: string;
      readonly to: string;
      readonly rule?: MergeRule;
    }
  | { readonly kind: 'import'; readonly rows: readonly Player[]; readonly rule: MergeRule };

export type Refusal =
  | 'out-of-range'
  | 'board-full'
  | 'player-gone'
  | 'name-taken'
  | 'bonus-repeated'
  | 'nobody-there'
  | 'overtaken'
  | 'cannot-undo';

interface Effect {
  readonly boards: Partial<Hall['boards']>;
  readonly deed: Deed;
}

export function effectOf(hall: Hall, change: Change, at: number): Result<Effect, Refusal> {
  const effect = withinRange(() => workOut(hall, change, at));
  const boards = effect.ok ? Object.values(effect.value.boards) : [];
  return boards.some(({ size }) => size > MOST_PLAYERS) ? fail('board-full') : effect;
}

/** The board's functions throw for a score past the safe range. Here that is one more refusal. */
export function withinRange<Value>(work: () => Result<Value, Refusal>): Result<Value, Refusal> {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return fail('out-of-range');
    throw error;
  }
}

function workOut(hall: Hall, change: Change, at: number): Result<Effect, Refusal> {
  const { allTime, monday } = hall.boards;
  switch (change.kind) {
    case 'game': {
      const { board, ...entered } = enter(allTime, change.name, change.points);
      const also = isMonday(at) && { monday: enter(monday, entered.name, change.points).board };
      return ok({ boards: { allTime: board, ...also }, deed: { kind: 'game', ...entered } });
    }
    case 'bonus': {
      const isRepeated = hall.bonusAt !== null && dayOf(hall.bonusAt) === dayOf(at);
      if (monday.size === 0) return fail('nobody-there');
      if (isRepeated && !change.evenIfRepeated) return fail('bonus-repeated');
      const boards = { monday: applyMondayBonus(monday) };
      return ok({ boards, deed: { kind: 'bonus', players: monday.size } });
    }
    case 'new-monday':
      if (monday.size === 0) return fail('nobody-there');
      return ok({
        boards: { monday: new Map() },
        deed: { kind: 'new-monday', players: monday.size },
      });
    default: {
      const changed = changeBoard(hall.boards[change.board], change);
      if (!changed.ok) return changed;
      const [board, deed] = changed.value;
      return ok({ boards: { [change.board]: board }, deed });
    }
  }
}

function changeBoard(board: ScoreBoard, change: BoardChange): Result<[ScoreBoard, Deed], Refusal> {
  if (change.kind === 'enter') {
    const { board: next, ...entered } = enter(board, change.name, change.points);
    return ok([next, { kind: 'enter', ...entered }]);
  }
  if (change.kind === 'import') {
    const players = arrivals(board, change.rows, change.rule);
    return ok([withArrivals(board, players), { kind: 'import', players: players.length }]);
  }

  // The rest name a player whom another tab may have removed in the meantime.
  const { name } = change;
  const held = board.get(name);
  if (held === undefined) return fail('player-gone');
  switch (change.kind) {
    case 'remove':
      return ok([removePlayer(board, name), { kind: 'remove', name, score: held }]);
    case 'replace': {
      const { score } = change;
      return ok([addPlayer(board, name, score), { kind: 'replace', name, was: held, score }]);
    }
    case 'rename': {
      const { to, rule } = change;
      const other = findPlayer(board, to) ?? name;
      if (other === name) {
        return ok([renamePlayer(board, name, to), { kind: 'rename', from: name, name: to }]);
      }
      if (!rule) return fail('name-taken');
      return ok([
        mergePlayers(board, name, other, rule),
        { kind: 'merge', from: name, name: other },
      ]);
    }
  }
}

/** Points for a known name are added to that player. */
function enter(
  before: ScoreBoard,
  typed: string,
  points: number,
): Player & { board: ScoreBoard; points: number } {
  const name = findPlayer(before, typed) ?? typed;
  const board = before.has(name)
    ? updateScore(before, name, points)
    : addPlayer(before, name, points);
  return { board, name, points, score: board.get(name) ?? points };
}
