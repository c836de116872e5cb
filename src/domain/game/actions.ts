// A game as one who does not trust the player must see it: paths and times, with no verdicts.
import * as v from 'valibot';
import { countSchema } from '../saved.ts';
import type { Deck } from './deck.ts';
import { advance, newGame, type Game, type GameEvent } from './game.ts';
import { CELLS, type Path } from './grid.ts';
import { tapCell } from './selection.ts';
import type { Setup } from './setup.ts';

/** `at` is milliseconds of play. */
export type Action =
  | { readonly kind: 'trace'; readonly at: number; readonly path: Path }
  | { readonly kind: 'hint'; readonly at: number };

export const actionSchema: v.GenericSchema<unknown, Action> = v.variant('kind', [
  v.object({
    kind: v.literal('trace'),
    at: countSchema,
    path: v.pipe(v.array(countSchema), v.maxLength(CELLS.length)),
  }),
  v.object({ kind: v.literal('hint'), at: countSchema }),
]);

/** The move that one event added to a game, if it added any. */
export function actionBetween(before: Game, { moves, verdict }: Game): Action | undefined {
  const move = moves[before.moves.length];
  if (!move) return undefined;
  if (move.kind === 'hint') return { kind: 'hint', at: move.at };
  return { kind: 'trace', at: move.at, path: verdict?.path ?? [] };
}

/** An action that goes back in time, is no walk on the board, or comes after the end adds no move. */
export function applyAction(game: Game, action: Action): Game {
  if (action.at < game.time) return game;
  return eventsOf(action).reduce((next, event) => advance(next, event, action.at), game);
}

/** The game at its last action. Send it a `tick` to drain it to a later time. */
export function replayActions(setup: Setup, deck: Deck, actions: readonly Action[]): Game {
  return actions.reduce(applyAction, newGame(setup, deck));
}

function eventsOf(action: Action): GameEvent[] {
  if (action.kind === 'hint') return [{ type: 'hint' }];
  const [cell = -1, ...cells] = action.path;
  const isWalk =
    CELLS.includes(cell) && action.path.reduce(tapCell, []).length === action.path.length;
  return isWalk ? [{ type: 'press', cell }, { type: 'enter', cells }, { type: 'release' }] : [];
}
