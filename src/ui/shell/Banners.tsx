import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { EVERY_BOARD } from '../../domain/scores/boardIds.ts';
import { IconButton, LinkButton } from '../controls/Button.tsx';
import { Row } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ReloadButton } from '../controls/ReloadButton.tsx';
import { StorageNotice } from '../controls/StorageNotice.tsx';
import { useIsRunning } from '../game/useGame.ts';
import { kindOf } from '../race/kindOf.ts';
import { ADDRESSES, wallAddress } from '../routes.ts';
import { useIsShared, useMessages, usePreferences, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import styles from './App.module.css';

/** News about the whole app. It waits while a game runs, so that the grid never moves. */
export function AppNews(): ReactNode {
  const { shell } = useMessages();
  const { platform, updates, language } = useServices();
  const isPlaying = useIsRunning();
  const languageFailed = useStore(language, (state) => state.loadFailed);
  const isUpdateReady = useStore(updates, (state) => state.isReady);

  if (isPlaying) return null;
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

/** Tells a seated guest on another panel that their race has begun. */
export function RaceCall(): ReactNode {
  const { race: text, shell } = useMessages();
  const { playerName } = usePreferences();
  // Joining a race saves the player's name, so a guest without one has no seat to be called to.
  const mayHaveSeat = useIsShared() && playerName !== '';
  const { value: call, problem } = useView(mayHaveSeat ? { view: 'race-call' } : undefined);
  const [dismissed, setDismissed] = useState<string>();
  if (!call || problem || call.race === dismissed) return null;

  return (
    <div className={styles.call}>
      <Notice
        tone="good"
        actions={
          <Row>
            <LinkButton look="primary" href={ADDRESSES.race}>
              {text.playNow}
            </LinkButton>
            <IconButton icon="close" label={shell.close} onClick={() => setDismissed(call.race)} />
          </Row>
        }
      >
        {text[kindOf(call)].begun}
      </Notice>
    </div>
  );
}
