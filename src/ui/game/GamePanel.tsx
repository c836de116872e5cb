import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { rivalOf } from '../../domain/game/setup.ts';
import { Loading } from '../controls/Loading.tsx';
import { onDemand } from '../onDemand.tsx';
import { useServices } from '../services.ts';
import { RivalBar } from './play/LifeBar.tsx';
import { PlayScreen } from './play/PlayScreen.tsx';
import { StartScreen } from './start/StartScreen.tsx';
import { useGame } from './useGame.ts';

const PauseScreen = onDemand(() => import('./PauseScreen.tsx'), {
  sections: ['gameOptions'],
  placeholder: <Loading />,
});
const GameOver = onDemand(() => import('./over/GameOver.tsx'), {
  sections: ['gameOver', 'scores'],
  placeholder: <Loading />,
});

/** Late enough not to hold up the first grid, and well before any game can drain away. */
const FETCH_LATER_SCREENS_AFTER_MS = 3000;

export function GamePanel(): ReactNode {
  const services = useServices();
  const phase = useGame(services.game, (game) => game.phase);
  const finished = useStore(services.game, ({ game }) => game?.phase === 'over' && game);

  useEffect(() => {
    if (phase !== 'running') return undefined;
    const { clock, database } = services.platform;
    return clock.after(FETCH_LATER_SCREENS_AFTER_MS, () => {
      for (const screen of [PauseScreen, GameOver]) screen.preload(services).catch(() => {});
      database.prepare();
    });
  }, [phase, services]);

  if (finished) return <GameOver game={finished} />;
  if (phase === 'paused') return <PauseScreen />;
  return phase ? <SoloGame /> : <StartScreen />;
}

function SoloGame(): ReactNode {
  const store = useServices().game;
  const rival = useGame(store, (game) => rivalOf(game.setup));
  return (
    <PlayScreen store={store} onPause={() => store.getState().send({ type: 'pause' })}>
      {rival && <RivalBar store={store} moves={rival} />}
    </PlayScreen>
  );
}
