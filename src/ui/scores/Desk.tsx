import { useCallback, useState, type ReactNode } from 'react';
import { createChangesStore } from '../../state/scores/changes.ts';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';
import type { BoardProps } from './BoardPage.tsx';
import styles from './Desk.module.css';
import { EditDialog } from './EditDialog.tsx';
import { EntryForm } from './EntryForm.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import { MondayCard, OverdueMonday } from './MondayCard.tsx';
import { UndoBar } from './UndoBar.tsx';

/** One board's leaderboard and entry form. Undo follows the form, a few keys away from it. */
export function Desk({ hall, board }: BoardProps): ReactNode {
  const { scores: text } = useMessages('scores');
  const changes = useServices().feature(createChangesStore);
  const [editing, setEditing] = useState<{ board: typeof board; name: string }>();
  const edit = useCallback((name: string) => setEditing({ board, name }), [board]);
  const remove = useCallback(
    (name: string) => void changes.getState().send({ kind: 'remove', board: board.id, name }),
    [changes, board.id],
  );

  return (
    <div className={styles.desk}>
      <div className={styles.side}>
        {board.hidden && <Notice tone="info">{text.hiddenNote}</Notice>}
        {board.kind === 'monday' && <OverdueMonday hall={hall} board={board} />}
        <EntryForm hall={hall} board={board} />
        <div className={styles.undo}>
          <UndoBar hall={hall} changes={changes} />
        </div>
        {board.kind === 'monday' && (
          <div className={styles.after}>
            <MondayCard hall={hall} board={board} />
          </div>
        )}
      </div>
      <div className={styles.board}>
        <Leaderboard board={board} onEdit={edit} onRemove={remove} />
      </div>
      {editing && <EditDialog {...editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
