import type { WordSource } from '../../domain/game/deck.ts';
import type { Pastime } from '../../domain/game/ownLists.ts';
import { foundInPuzzle, restartPuzzle } from '../../state/game/progress.ts';
import { ADDRESSES, isAt, ownPuzzleAddress, replaceAddress } from '../routes.ts';
import { useServices } from '../services.ts';
import { useGameActions } from './useGame.ts';

/** Begins a game or opens a puzzle. Only a game from a link brings its own seed. */
export function useStart(): (mode: Pastime, source: WordSource, seed?: number) => void {
  const { prepare, start } = useGameActions();
  const { localStore, preferences } = useServices();

  /** A puzzle that is half done goes on, but nobody starts on one that is finished. */
  function openPuzzle(listId: number): void {
    const list = preferences.getState().lists.find(({ id }) => id === listId);
    if (list && foundInPuzzle(localStore, list) === list.words.length) {
      restartPuzzle(localStore, list);
    }
    location.assign(ownPuzzleAddress(listId));
  }

  async function begin(mode: Pastime, source: WordSource, seed?: number): Promise<void> {
    if (mode.kind === 'puzzle') return openPuzzle(mode.listId);
    if (!isAt('play')) {
      // The link is left as the game starts, so that a reload resumes the game.
      if (!(await prepare(source))) return;
      replaceAddress(ADDRESSES.play);
    }
    await start(mode, source, seed);
  }
  return (...choice) => void begin(...choice);
}
