import { useStore } from 'zustand';
import type { Game } from '../../domain/game/game.ts';
import type { Language } from '../../domain/language.ts';
import type { GameState } from '../../state/game/game.ts';
import { useServices } from '../services.ts';

/** One part of the game. The game changes every frame, so ask for no more than is shown. */
export function useGame<Part>(select: (game: Game) => Part): Part | undefined {
  return useStore(useServices().game, ({ game }) => (game ? select(game) : undefined));
}

export function useIsRunning(): boolean {
  return useGame((game) => game.phase === 'running') ?? false;
}

/** Unknown for own words, which may be in any. */
export function useWordLanguage(): Language | undefined {
  return useGame(({ setup: { source } }) => (source.list === 'own' ? undefined : source.list));
}

export function useGameActions(): Omit<GameState, 'game' | 'wordsFailed'> {
  return useServices().game.getState();
}
