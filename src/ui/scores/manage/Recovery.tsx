import type { ReactNode } from 'react';
import { StorageNotice } from '../../controls/StorageNotice.tsx';
import { useMessages, useServices } from '../../services.ts';
import { BackupCard } from './BackupCard.tsx';

/** For a hall that cannot be read: download it, then restore a backup or start afresh. */
export function Recovery(): ReactNode {
  const { shell } = useMessages();
  const { hall } = useServices();
  return (
    <>
      <StorageNotice
        problem="unreadable"
        subject={shell.scores}
        onDiscard={() => void hall.restore([])}
      />
      <BackupCard />
    </>
  );
}
