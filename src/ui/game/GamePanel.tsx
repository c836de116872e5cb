import { lazy, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useServices } from '../services.ts';
import { PlayScreen } from './PlayScreen.tsx';
import { StartScreen } from './StartScreen.tsx';
import { useGame } from './useGame.ts';

const loadGameOver = (): Promise<typeof import('./GameOver.tsx')> => import('./GameOver.tsx');
const GameOver = lazy(loadGameOver);

/** Late enough not to hold up the first board, and well before any game can drain away. */
const FETCH_GAME_OVER_AFTER_MS = 3000;

export function GamePanel(): ReactNode {
  const phase = useGame((game) => game.phase);
  const finished = useStore(useServices().game, ({ game }) => game?.phase === 'over' && game);

  useEffect(() => {
    if (phase !== 'running') return undefined;
    const timer = setTimeout(() => void loadGameOver().catch(() => {}), FETCH_GAME_OVER_AFTER_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  if (finished) return <GameOver game={finished} />;
  return phase ? <PlayScreen paused={phase === 'paused'} /> : <StartScreen />;
}
