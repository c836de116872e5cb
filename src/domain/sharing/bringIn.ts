import { createScoreBoard } from '../scores/scoreBoard.ts';
import { openMonday, type Board, type Hall } from '../scores/hall.ts';
import type { IntentOf } from '../scores/intents.ts';
import { nameKey } from '../scores/names.ts';
import { toColumns, type Columns } from '../scores/schemas.ts';
import { excerpt } from '../text.ts';

type Sheet = IntentOf<'import'>['sheets'][number];

export type OwnBoard = Board & { readonly players: Columns; readonly bonusAt?: number };

/** Whether anything has been entered on it. The all-time board starts with a player. */
export function hasScores({ players }: OwnBoard): boolean {
  const untouched = JSON.stringify(toColumns(createScoreBoard()));
  return (
    players.names.length > 0 &&
    JSON.stringify({ names: players.names, values: players.values }) !== untouched
  );
}

/** A browser's own boards as one change to a shared hall. A name on both sides keeps the better value. */
export function bringIn(own: readonly OwnBoard[], shared: Hall): IntentOf<'import'> {
  const sheets = own.map((board) => ({
    ...destination(board, shared),
    names: board.players.names,
    values: board.players.values,
  }));
  return { kind: 'import', add: false, clear: false, day: null, sheets };
}

/** A named board goes to its namesake if that has its rule, and otherwise to a board of its own. */
function destination(board: Board, shared: Hall): Omit<Sheet, keyof Columns> {
  if (board.kind === 'monday') return { board: openMonday(shared)?.id ?? board.id };
  if (board.kind !== 'named') return { board: board.id };

  const { id, name, rule, hidden } = board;
  const namesake = shared.boards.find(
    (each) => each.kind === 'named' && nameKey(each.name) === nameKey(name),
  );
  if (namesake?.rule === rule) return { board: namesake.id };
  return { board: id, create: { name: namesake ? `${excerpt(name)} 2` : name, rule, hidden } };
}
