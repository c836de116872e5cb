import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { EVERY_BOARD } from '../../domain/scores/boardIds.ts';
import { LinkButton } from '../controls/Button.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ReloadButton } from '../controls/ReloadButton.tsx';
import { StorageNotice } from '../controls/StorageNotice.tsx';
import { useIsRunning } from '../game/useGame.ts';
import { wallAddress } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import styles from './App.module.css';

/** News about the whole app. It waits while a game runs, so that the board never moves. */
export function Banners({ hidden }: { hidden: boolean }): ReactNode {
  const { shell } = useMessages();
  const { platform, updates, language } = useServices();
  const isPlaying = useIsRunning();
  const languageFailed = useStore(language, (state) => state.loadFailed);
  const isUpdateReady = useStore(updates, (state) => state.isReady);

  if (hidden || isPlaying) return null;
  return (
    <div className={styles.banners}>
      {platform.page.isOldBrowser && (
        <Notice
          tone="info"
          actions={<LinkButton href={wallAddress(EVERY_BOARD)}>{shell.titles.display}</LinkButton>}
        >
          {shell.oldBrowser}
        </Notice>
      )}
      {isUpdateReady && (
        <Notice tone="info" actions={<ReloadButton />}>
          {shell.updateReady}
        </Notice>
      )}
      {languageFailed && (
        <Notice tone="bad" actions={<ReloadButton />}>
          {shell.languageFailed}
        </Notice>
      )}
      <LocalStorageProblems />
    </div>
  );
}

function LocalStorageProblems(): ReactNode {
  const subjects: Readonly<Record<string, string>> = useMessages().shell.savedParts;
  const { problems, rawText, discard } = useStore(useServices().localStore);

  // Blocked storage fails for every key alike, so one notice is enough.
  if ([...problems.values()].includes('blocked')) return <StorageNotice problem="blocked" />;
  return Array.from(problems, ([key, problem]) => (
    <StorageNotice
      key={key}
      problem={problem}
      subject={subjects[key]}
      rawText={() => rawText(key)}
      onDiscard={() => discard(key)}
    />
  ));
}
