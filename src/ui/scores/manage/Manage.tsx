import type { ReactNode } from 'react';
import { SharingCards } from '../../sharing/SharingCards.tsx';
import { useIsShared, useMessages } from '../../services.ts';
import type { BoardProps } from '../boardProps.ts';
import { FilesCard } from '../../spreadsheets/FilesCard.tsx';
import { BackupCard } from './BackupCard.tsx';
import { BoardCard } from './BoardCard.tsx';
import { HallCard } from './HallCard.tsx';
import styles from './Manage.module.css';

/** The owner's settings and files, which are used too seldom to stand at the desk. */
export function Manage({ hall, board }: BoardProps): ReactNode {
  const { scores } = useMessages();
  const isShared = useIsShared();
  return (
    <section className={styles.manage} aria-label={scores.manage}>
      {board.kind !== 'past-monday' && (
        <BoardCard key={`board ${board.id}`} hall={hall} board={board} />
      )}
      <FilesCard key={board.id} hall={hall} board={board} />
      <BackupCard />
      <HallCard hall={hall} />
      {isShared && <SharingCards hall={hall} />}
    </section>
  );
}
