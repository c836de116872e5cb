import * as v from 'valibot';
import { dayOf } from '../calendar.ts';
import { countSchema, momentSchema, type Format } from '../saved.ts';
import type { Deck } from './deck.ts';
import { advance, restoreGame, type Game } from './game.ts';
import { movesSchema, setupSchema } from './setup.ts';

/** Grids and life are not saved: replaying the moves brings them back. */
const schema = v.pipe(
  v.object({
    setup: setupSchema,
    moves: movesSchema,
    time: countSchema,
    /** Practice ends by a button and not by a move, so the moves alone cannot tell this. */
    isOver: v.boolean(),
    savedAt: momentSchema,
    /** A random id of the tab, so that no two tabs ever save the same text. */
    savedBy: countSchema,
  }),
  v.check(({ moves, time }) => time >= (moves.at(-1)?.at ?? 0)),
);

type SavedGame = v.InferOutput<typeof schema>;

const fromVersion1 = v.pipe(
  v.looseObject({ setup: setupSchema }),
  v.transform((game) => ({ ...game, isOver: false, savedAt: game.setup.startedAt, savedBy: 0 })),
);

export const GAME_FORMAT: Format<SavedGame> = {
  key: 'game',
  version: 3,
  schema,
  // Version 3 added only optional fields.
  migrations: { 1: fromVersion1, 2: v.unknown() },
};

const HOUR_MS = 3_600_000;

export function toSavedGame(game: Game, savedAt: number, savedBy: number): SavedGame {
  const { setup, moves, time, phase } = game;
  // Life can run out between two milliseconds. Rounding up keeps a finished game finished.
  return { setup, moves, time: Math.ceil(time), isOver: phase === 'over', savedAt, savedBy };
}

export function fromSavedGame(
  { setup, moves, time, isOver }: Omit<SavedGame, 'savedAt' | 'savedBy'>,
  deck: Deck,
): Game {
  const game = restoreGame(setup, deck, moves, time);
  return isOver ? advance(game, { type: 'finish' }, time) : game;
}

/** A finished game stays on screen through reloads, but a visit on a later day starts afresh. */
export function hasExpired({ isOver, savedAt }: SavedGame, now: number): boolean {
  return isOver && dayOf(now - HOUR_MS) > dayOf(savedAt);
}
