import type { ReactNode } from 'react';
import { rivalOf } from '../../domain/game/setup.ts';
import { GameOver } from './over/GameOver.tsx';
import { useServices } from '../services.ts';
import { PauseScreen } from './PauseScreen.tsx';
import { RivalBar } from './play/LifeBar.tsx';
import { PlayScreen } from './play/PlayScreen.tsx';
import { StartScreen } from './start/StartScreen.tsx';
import { useGame } from './useGame.ts';

export default function GamePanel(): ReactNode {
  const store = useServices().game;
  const phase = useGame(store, (game) => game.phase);
  const setup = useGame(store, (game) => game.setup);
  const finished = useGame(store, (game) => game.phase === 'over' && game);

  if (finished) return <GameOver game={finished} />;
  if (!setup) return <StartScreen />;
  // A question asked about one game must not end another, which a second tab has started.
  if (phase === 'paused') return <PauseScreen key={setup.startedAt} setup={setup} />;
  const rival = rivalOf(setup);
  return (
    <PlayScreen store={store} onPause={() => store.getState().send({ type: 'pause' })}>
      {rival && <RivalBar store={store} moves={rival} />}
    </PlayScreen>
  );
}
