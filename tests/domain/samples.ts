import type { Backup } from '../../src/domain/backup.ts';
import { timedList, toOwnList } from '../../src/domain/game/ownLists.ts';
import { resultOf, RESULTS_FORMAT } from '../../src/domain/game/results.ts';
import { GAME_FORMAT, toSavedGame } from '../../src/domain/game/savedGame.ts';
import { PIZZA_FORMAT } from '../../src/domain/pizza/savedPlan.ts';
import { DEFAULT_PREFERENCES, PREFERENCES_FORMAT } from '../../src/domain/preferences.ts';
import { reversalFormat, toSavedHall } from '../../src/domain/scores/savedHall.ts';
import { movesOf, play, startGame } from './game/games.ts';
import { planWith } from './pizza/plans.ts';
import { applied, hallOf, MONDAY } from './scores/halls.ts';

const change = { kind: 'game', name: 'Zoë', points: 100 } as const;
const { hall, entry, reversal } = applied(hallOf({ Ann: 30, Bob: 20, Zoë: 10 }), change);
const game = movesOf('F@4 M@6').reduce(
  play,
  startGame({ kind: 'challenge', rival: movesOf('F@3') }),
);

/** Good data in every saved format. */
export const BACKUP: Backup = {
  madeAt: MONDAY,
  hall: toSavedHall(hall),
  parts: [
    { format: RESULTS_FORMAT, data: [resultOf(game)] },
    { format: reversalFormat(entry.id), data: reversal },
    {
      format: PREFERENCES_FORMAT,
      data: { ...DEFAULT_PREFERENCES, lists: [toOwnList(timedList(['CAT']), 1)] },
    },
    { format: GAME_FORMAT, data: toSavedGame(game, 0, 0) },
    { format: PIZZA_FORMAT, data: planWith({ friends: 12, can: '0.4 l' }) },
  ],
};
