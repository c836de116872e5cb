import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Loading } from '../controls/Loading.tsx';
import { onDemand } from '../onDemand.tsx';
import { useServices } from '../services.ts';
import { PlayScreen } from './PlayScreen.tsx';
import { StartScreen } from './StartScreen.tsx';
import { useGame } from './useGame.ts';

const GameOver = onDemand(() => import('./GameOver.tsx'), {
  sections: ['gameOver', 'scores'],
  placeholder: <Loading />,
});

/** Late enough not to hold up the first board, and well before any game can drain away. */
const FETCH_GAME_OVER_AFTER_MS = 3000;

export function GamePanel(): ReactNode {
  const services = useServices();
  const phase = useGame((game) => game.phase);
  const finished = useStore(services.game, ({ game }) => game?.phase === 'over' && game);

  useEffect(() => {
    if (phase !== 'running') return undefined;
    const timer = setTimeout(
      () => void GameOver.preload(services).catch(() => {}),
      FETCH_GAME_OVER_AFTER_MS,
    );
    return () => clearTimeout(timer);
  }, [phase, services]);

  if (finished) return <GameOver game={finished} />;
  return phase ? <PlayScreen paused={phase === 'paused'} /> : <StartScreen />;
}
