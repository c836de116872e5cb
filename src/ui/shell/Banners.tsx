import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/Notice.tsx';
import { StorageNotice } from '../controls/StorageNotice.tsx';
import { useIsRunning } from '../game/useGame.ts';
import { useMessages, useServices } from '../services.ts';
import styles from './App.module.css';

/** News about the whole app. It waits while a game runs, so that the board never moves. */
export function Banners({ hidden }: { hidden: boolean }): ReactNode {
  const { shell } = useMessages();
  const { platform, language } = useServices();
  const isPlaying = useIsRunning();
  const languageFailed = useStore(language, (state) => state.loadFailed);
  const [update, setUpdate] = useState<{ install: () => void }>();

  useEffect(() => platform.page.onUpdate((install) => setUpdate({ install })), [platform]);

  if (hidden || isPlaying) return null;
  return (
    <div className={styles.banners}>
      {update && (
        <Notice tone="info" actions={<Button onClick={update.install}>{shell.reload}</Button>}>
          {shell.updateReady}
        </Notice>
      )}
      {languageFailed && <Notice tone="bad">{shell.languageFailed}</Notice>}
      <LocalStorageProblems />
    </div>
  );
}

function LocalStorageProblems(): ReactNode {
  const subjects: Readonly<Record<string, string>> = useMessages().shell.savedParts;
  const { problems, rawText, discard } = useStore(useServices().localStore);

  // Blocked storage problems every key alike, and is said once.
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
