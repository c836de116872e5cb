import * as v from 'valibot';
import { countSchema, type Format } from '../saved.ts';
import type { Game } from './game.ts';
import { movesSchema, setupSchema } from './setup.ts';

/** Boards and life are not saved: replaying the moves brings them back. */
export type SavedGame = Pick<Game, 'setup' | 'moves' | 'time'>;

export const GAME_FORMAT: Format<SavedGame> = {
  key: 'game',
  version: 1,
  schema: v.pipe(
    v.object({ setup: setupSchema, moves: movesSchema, time: countSchema }),
    v.check(({ moves, time }) => time >= (moves.at(-1)?.at ?? 0)),
  ),
};

export function toSavedGame({ setup, moves, time }: Game): SavedGame {
  // Life can run out between two milliseconds. Rounding up keeps a finished game finished.
  return { setup, moves, time: Math.ceil(time) };
}
