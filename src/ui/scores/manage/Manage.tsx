import type { ReactNode } from 'react';
import { useMessages } from '../../services.ts';
import { FilesCard } from '../../spreadsheets/FilesCard.tsx';
import type { BoardProps } from '../boardProps.ts';
import { BoardCard } from './BoardCard.tsx';
import styles from './Manage.module.css';

/** One board's settings and files, which are used too seldom to stand at the desk. */
export default function Manage({ hall, board }: BoardProps): ReactNode {
  const { scores } = useMessages();
  return (
    <section key={board.id} className={styles.manage} aria-label={scores.manage}>
      {board.kind !== 'past-monday' && <BoardCard board={board} />}
      <FilesCard hall={hall} board={board} />
    </section>
  );
}
