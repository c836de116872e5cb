import type { GameState } from '../../../state/game/game.ts';
import { ADDRESSES, replaceAddress } from '../../routes.ts';
import { useGameActions } from '../useGame.ts';

/** Leaves the link as the game starts, so that a reload resumes the game and not the invitation. */
export function useStartFromLink(): GameState['start'] {
  const { prepare, start } = useGameActions();
  return async (mode, source, seed) => {
    if (!(await prepare(source))) return;
    replaceAddress(ADDRESSES.play);
    await start(mode, source, seed);
  };
}
