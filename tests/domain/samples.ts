import type { Backup } from '../../src/domain/backup.ts';
import { timedList, toOwnList } from '../../src/domain/game/ownLists.ts';
import { PUZZLES_FORMAT } from '../../src/domain/game/puzzle/progress.ts';
import { resultOf, RESULTS_FORMAT } from '../../src/domain/game/results.ts';
import { GAME_FORMAT, toSavedGame } from '../../src/domain/game/savedGame.ts';
import { PIZZA_FORMAT } from '../../src/domain/pizza/savedPlan.ts';
import { DEFAULT_PREFERENCES, PREFERENCES_FORMAT } from '../../src/domain/preferences.ts';
import type { Format } from '../../src/domain/saved.ts';
import { movesOf, play, startGame } from './game/games.ts';
import { planWith } from './pizza/plans.ts';

const game = movesOf('F@4 M@6').reduce(
  play,
  startGame({ kind: 'challenge', rival: movesOf('F@3') }),
);

/** Good data in every saved format. */
export const BACKUP: Backup = {
  madeAt: 1000,
  entries: [
    {
      id: 'a',
      at: 0,
      day: 0,
      device: 'desk',
      kind: 'score',
      board: 'first-monday',
      player: 'zoe',
      name: 'Zoë',
      value: 30,
    },
  ],
  parts: new Map<Format<unknown>, unknown>([
    [RESULTS_FORMAT, [resultOf(game)]],
    [PREFERENCES_FORMAT, { ...DEFAULT_PREFERENCES, lists: [toOwnList(timedList(['CAT']), 1)] }],
    [GAME_FORMAT, toSavedGame(game, 0, 0)],
    [PIZZA_FORMAT, [{ plan: planWith({ friends: 12, can: '0.4 l' }), link: null, isOwn: true }]],
    [
      PUZZLES_FORMAT,
      [
        {
          id: 'puzzle-en-20788',
          kind: 'riddle',
          openedAt: 5,
          round: 0,
          page: 0,
          moves: [{ kind: 'find', place: 3, at: 9 }],
        },
      ],
    ],
  ]),
};
