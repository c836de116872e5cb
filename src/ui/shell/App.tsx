import { Component, useDeferredValue, useEffect, type ReactNode } from 'react';
import { panelAt } from '../../domain/panels.ts';
import type { Services } from '../../state/services.ts';
import { LinkButton } from '../controls/Button.tsx';
import { Poster } from '../controls/Layout.tsx';
import { ReloadButton } from '../controls/ReloadButton.tsx';
import { useGameActions, useIsRunning } from '../game/useGame.ts';
import { lazyScreen } from '../lazyScreen.tsx';
import { ADDRESSES, isAt, panelOf, parseRoute, useAddress } from '../routes.ts';
import { ServicesContext, useLanguage, useMessages, useServices } from '../services.ts';
import styles from './App.module.css';
import { AppNews, RaceCall } from './Banners.tsx';
import { Header } from './Header.tsx';
import { PANEL_LOADERS } from './panels.ts';
import { UpsetQuestion } from './UpsetQuestion.tsx';

const PANELS = Object.fromEntries(
  Object.entries(PANEL_LOADERS).map(([panel, load]) => [panel, lazyScreen(load)]),
);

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
  const address = useAddress();
  // The old page stays while a panel is fetched. A Suspense fallback would be held for 300 ms, however soon the code came.
  const shown = useDeferredValue(address);
  const route = parseRoute(shown);
  const { page: wanted } = parseRoute(address);
  const Page = PANELS[panelOf(route) ?? ''] ?? NotFound;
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
    if (isRunning && wanted !== 'play' && !isAt('play')) send({ type: 'pause' });
  }, [isRunning, wanted, send]);

  return (
    <>
      {!isWall && <Header route={route} />}
      <main
        className={isWall ? undefined : styles.main}
        aria-busy={panelAt(shown) !== panelAt(address)}
      >
        {!isWall && route.page !== 'race' && <RaceCall />}
        {!isWall && <AppNews />}
        <ErrorBoundary key={route.page}>
          <Page route={route} />
        </ErrorBoundary>
        <UpsetQuestion />
      </main>
    </>
  );
}

function NotFound(): ReactNode {
  const { shell } = useMessages();
  return (
    <Poster title={shell.titles.unknown}>
      <p>{shell.unknownAddress}</p>
      <LinkButton look="primary" href={ADDRESSES.play}>
        {shell.toWordSearch}
      </LinkButton>
    </Poster>
  );
}

/** Keeps one panel's crash from taking the header and the other panels with it. */
class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <CrashNotice /> : this.props.children;
  }
}

function CrashNotice(): ReactNode {
  const { shell } = useMessages();
  const { reportCrash } = useServices().updates.getState();
  useEffect(reportCrash, [reportCrash]);
  return (
    <Poster title={shell.crashTitle}>
      <p role="alert">{shell.crashAdvice}</p>
      <ReloadButton look="primary" />
    </Poster>
  );
}
