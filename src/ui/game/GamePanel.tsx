import { useEffect, type ReactNode } from 'react';
import { rivalOf } from '../../domain/game/setup.ts';
import { Loading } from '../controls/Loading.tsx';
import { onDemand } from '../onDemand.tsx';
import { useServices } from '../services.ts';
import { PauseOptions, PauseScreen } from './PauseScreen.tsx';
import { RivalBar } from './play/LifeBar.tsx';
import { PlayScreen } from './play/PlayScreen.tsx';
import { StartScreen } from './start/StartScreen.tsx';
import { useGame } from './useGame.ts';

const GameOver = onDemand(() => import('./over/GameOver.tsx'), {
  sections: ['gameOver', 'scores'],
  placeholder: <Loading />,
});

/** This is late enough not to hold up the first grid, and well before any game can drain away. */
const FETCH_LATER_SCREENS_AFTER_MS = 3000;

export function GamePanel(): ReactNode {
  const services = useServices();
  const store = services.game;
  const phase = useGame(store, (game) => game.phase);
  const setup = useGame(store, (game) => game.setup);
  const finished = useGame(store, (game) => game.phase === 'over' && game);

  useEffect(() => {
    if (phase !== 'running') return undefined;
    const { clock, database } = services.platform;
    return clock.after(FETCH_LATER_SCREENS_AFTER_MS, () => {
      for (const screen of [PauseOptions, GameOver]) screen.preload(services).catch(() => {});
      database.prepare();
    });
  }, [phase, services]);

  if (finished) return <GameOver game={finished} />;
  if (!setup) return <StartScreen />;
  if (phase === 'paused') return <PauseScreen setup={setup} />;
  const rival = rivalOf(setup);
  return (
    <PlayScreen store={store} onPause={() => store.getState().send({ type: 'pause' })}>
      {rival && <RivalBar store={store} moves={rival} />}
    </PlayScreen>
  );
}
