import { useEffect, type ReactNode } from 'react';
import type { Services } from '../../state/services.ts';
import { LinkButton } from '../controls/Button.tsx';
import { Poster } from '../controls/Layout.tsx';
import { Loading } from '../controls/Loading.tsx';
import { GamePanel } from '../game/GamePanel.tsx';
import { useGameActions, useIsRunning } from '../game/useGame.ts';
import { onDemand } from '../onDemand.tsx';
import { ADDRESSES, isAt, isScoresRoute, useRoute, type Route } from '../routes.ts';
import { ServicesContext, useLanguage, useMessages, useServices } from '../services.ts';
import styles from './App.module.css';
import { Banners } from './Banners.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Header } from './Header.tsx';

const placeholder = <Loading />;
const Invitation = onDemand(() => import('../game/start/Invitation.tsx'), {
  sections: ['invitation', 'gameOptions', 'gameOver'],
  placeholder,
});
const PuzzlePage = onDemand(() => import('../game/puzzle/PuzzlePage.tsx'), {
  sections: ['puzzle', 'gameOptions', 'gameOver', 'statistics'],
  placeholder,
});
const ScoresPanel = onDemand(() => import('../scores/ScoresPanel.tsx'), {
  sections: ['scores'],
  placeholder,
});
const Wall = onDemand(() => import('./Wall.tsx'), {
  sections: ['scores', 'wall', 'leagues'],
  placeholder,
});
const RacePanel = onDemand(() => import('../race/RacePanel.tsx'), {
  sections: ['race', 'scores'],
  placeholder,
});
const PizzaPanel = onDemand(() => import('../pizza/PizzaPanel.tsx'), {
  sections: ['pizza'],
  placeholder,
});

export function App({ services }: { services: Services }): ReactNode {
  return (
    <ServicesContext value={services}>
      <ErrorBoundary>
        <Shell />
      </ErrorBoundary>
    </ServicesContext>
  );
}

function Shell(): ReactNode {
  const { send } = useGameActions();
  const { autoUpdate } = useServices().updates.getState();
  const route = useRoute();
  const isRunning = useIsRunning();
  const language = useLanguage();
  const title = useMessages().shell.titles[route.page];
  const isWall = route.page === 'display';

  useEffect(() => {
    document.title = `${title} · Arcade Night`;
    document.documentElement.lang = language;
  }, [title, language]);

  // The shell starts the wall's updates, since the wall's own code may be what failed to load.
  useEffect(() => (isWall ? autoUpdate() : undefined), [isWall, autoUpdate]);

  // Leaving the panel pauses the game, and so does a game that begins only afterwards because its words came late.
  useEffect(() => {
    if (isRunning && route.page !== 'play' && !isAt('play')) send({ type: 'pause' });
  }, [isRunning, route.page, send]);

  return (
    <>
      {!isWall && <Header route={route} />}
      <main className={isWall ? undefined : styles.main}>
        <Banners hidden={isWall} />
        <ErrorBoundary key={route.page}>
          <Panel route={route} />
        </ErrorBoundary>
      </main>
    </>
  );
}

function Panel({ route }: { route: Route }): ReactNode {
  const { shell } = useMessages();
  if (isScoresRoute(route)) return <ScoresPanel route={route} />;
  switch (route.page) {
    case 'play':
      return <GamePanel />;
    case 'challenge':
    case 'words':
      return <Invitation key={route.code} kind={route.page} code={route.code} />;
    case 'puzzle':
      return <PuzzlePage code={route.code} />;
    case 'display':
      return <Wall board={route.board} query={route.query} />;
    case 'race':
      return <RacePanel />;
    case 'pizza':
      return <PizzaPanel />;
    case 'unknown':
      return (
        <Poster title={shell.titles.unknown}>
          <p>{shell.unknownAddress}</p>
          <LinkButton look="primary" href={ADDRESSES.play}>
            {shell.toWordSearch}
          </LinkButton>
        </Poster>
      );
  }
}
