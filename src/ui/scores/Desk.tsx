import { useCallback, type ReactNode } from 'react';
import { createChangesStore } from '../../state/scores/changes.ts';
import { NeedsServer } from '../controls/NeedsServer.tsx';
import { Notice } from '../controls/Notice.tsx';
import { DeskNews } from '../sharing/DeskNews.tsx';
import { useIsShared, useMessages, useServices } from '../services.ts';
import type { BoardProps } from './boardProps.ts';
import styles from './Desk.module.css';
import { EntryForm } from './EntryForm.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import { MondayCard, OverdueMonday } from './MondayCard.tsx';
import { UndoBar } from './UndoBar.tsx';

/** One board's leaderboard and entry form. Undo follows the form, a few keys away from it. */
export function Desk({ hall, board }: BoardProps): ReactNode {
  const { scores: text } = useMessages();
  const changes = useServices().feature(createChangesStore);
  const isShared = useIsShared();
  const isAttendant = hall.role === 'attendant';
  const remove = useCallback(
    (name: string) => void changes.getState().send({ kind: 'remove', board: board.id, name }),
    [changes, board.id],
  );

  return (
    <div className={styles.desk}>
      <div className={styles.side}>
        {board.hidden && <Notice tone="info">{text.hiddenNote}</Notice>}
        {isAttendant && board.kind === 'monday' && (
          <NeedsServer>
            <OverdueMonday hall={hall} board={board} />
          </NeedsServer>
        )}
        {(isAttendant || board.kind !== 'past-monday') && <EntryForm hall={hall} board={board} />}
        {isAttendant && (
          <div className={styles.pinned}>
            <NeedsServer>
              <UndoBar changes={changes} />
            </NeedsServer>
          </div>
        )}
        {isShared &&
          (isAttendant ? (
            <DeskNews hall={hall} />
          ) : (
            <div className={styles.pinned}>
              <DeskNews hall={hall} />
            </div>
          ))}
        {board.kind === 'monday' && (
          <div className={styles.after}>
            <NeedsServer>
              <MondayCard hall={hall} board={board} />
            </NeedsServer>
          </div>
        )}
      </div>
      <div className={styles.board}>
        <NeedsServer>
          <Leaderboard board={board} onRemove={isAttendant ? remove : undefined} />
        </NeedsServer>
      </div>
    </div>
  );
}
