import { useStore } from 'zustand';
import type { Game } from '../../domain/game/game.ts';
import type { GameState } from '../../state/game.ts';
import { useServices } from '../services.ts';

/** One part of the game. The game changes every frame, so ask for no more than is shown. */
export function useGame<Part>(select: (game: Game) => Part): Part | undefined {
  return useStore(useServices().game, ({ game }) => (game ? select(game) : undefined));
}

export function useGameActions(): Omit<GameState, 'game' | 'wordsFailed'> {
  return useServices().game.getState();
}
