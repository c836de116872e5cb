import type { ReactNode } from 'react';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { Button } from '../controls/Button.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Poster } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { StorageNotice } from '../controls/StorageNotice.tsx';
import { lazyScreen } from '../lazyScreen.tsx';
import { useIsShared, useMessages, useServices } from '../services.ts';
import { useChanges, useView } from '../useView.ts';

const BackupCard = lazyScreen(() => import('./settings/BackupCard.tsx'));

/** Says that some entries are damaged, until the owner has acknowledged it. */
export function Damage({ hall, count }: { hall: HallView; count: number }): ReactNode {
  const { damage: text, problems } = useMessages().scores;
  const { problem, send } = useChanges();
  const isShared = useIsShared();
  if (hall.role === 'guest') {
    return (
      <Poster title={text.closed}>
        <p>{problems.closed}</p>
      </Poster>
    );
  }
  const acknowledge = hall.isOwner && (
    <Button onClick={() => void send({ kind: 'hall-settings', damageSeen: count })}>
      {text.acknowledge}
    </Button>
  );
  return (
    <>
      <Notice tone="bad" actions={acknowledge}>
        {text.found(count)} {isShared && text.guests}
      </Notice>
      {problem && <HallNotice problem={problem} />}
    </>
  );
}

/** For a hall that cannot be read: download it, then restore a backup or start afresh. */
export function Recovery(): ReactNode {
  const { shell } = useMessages();
  const { hall } = useServices();
  return (
    <>
      <StorageNotice
        problem="unreadable"
        subject={shell.scores}
        onDiscard={() => void hall.restore([], { withoutCopy: true })}
      />
      <BackupCard />
    </>
  );
}

/** The server goes on answering from memory, so the hall can be saved for as long as it runs. */
export function DataGone({ isOwner }: { isOwner: boolean }): ReactNode {
  const { sharing } = useMessages();
  if (!useView({ view: 'storage' }).value?.isDataGone) return null;
  return (
    <>
      <Notice tone="bad">{sharing.dataGone}</Notice>
      {isOwner && <BackupCard />}
    </>
  );
}
