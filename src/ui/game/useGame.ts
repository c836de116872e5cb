import { useStore } from 'zustand';
import type { Game } from '../../domain/game/game.ts';
import type { ListLanguage } from '../../domain/language.ts';
import type { GameState } from '../../state/game/game.ts';
import type { PlayStore } from '../../state/game/play.ts';
import { useServices } from '../services.ts';

/** One part of the game. The game changes every frame, so ask for no more than is shown. */
export function useGame<Part>(store: PlayStore, select: (game: Game) => Part): Part | undefined {
  return useStore(store, ({ game }) => (game ? select(game) : undefined));
}

/** The language of the game's words. It is unknown for an own list, which may be in any. */
export function useWordLanguage(store: PlayStore): ListLanguage | undefined {
  return useGame(store, ({ setup: { source } }) =>
    source.list === 'own' ? undefined : source.list,
  );
}

/** Whether the solo game is running. A race does not count. */
export function useIsRunning(): boolean {
  return useGame(useServices().game, (game) => game.phase === 'running') ?? false;
}

export function useGameActions(): Omit<GameState, 'game' | 'wordsFailed'> {
  return useServices().game.getState();
}
