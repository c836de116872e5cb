import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { problemOf } from '../../domain/result.ts';
import type { BoardId, Hall } from '../../domain/scores/hall.ts';
import { rank } from '../../domain/scores/ranking.ts';
import type { HallProblem } from '../../state/scores/hallRecords.ts';
import { createImportStore } from '../../state/import/importer.ts';
import type { ScoresStore } from '../../state/scores/scores.ts';
import { useServices } from '../services.ts';
import { BackupCard } from './BackupCard.tsx';
import { CutShortNotice } from './import/CutShortNotice.tsx';
import styles from './Desk.module.css';
import { EditDialog } from './EditDialog.tsx';
import { EntryForm } from './EntryForm.tsx';
import { FilesCard } from './import/FilesCard.tsx';
import { HistoryCard } from './HistoryCard.tsx';
import { ImportDialog } from './import/ImportDialog.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import { MondayCard } from './MondayCard.tsx';
import { UndoBar } from './UndoBar.tsx';
import { useFreshChange } from './useFreshChange.ts';

interface Props {
  readonly hall: Hall;
  readonly board: BoardId;
  readonly store: ScoresStore;
}

/** The attendant's desk: one board, and everything that can be done to it. */
export function Desk({ hall, board, store }: Props): ReactNode {
  const services = useServices();
  const { submit, undo, refresh } = store.getState();
  const [importer] = useState(() => createImportStore(services, store));
  const [editing, setEditing] = useState<string>();
  const [problem, setProblem] = useState<HallProblem>();
  const players = hall.boards[board];
  const standings = useMemo(() => rank(players), [players]);
  const fresh = useFreshChange(hall, board);
  const remove = useCallback(
    (name: string) => void submit({ kind: 'remove', board, name }).then(problemOf).then(setProblem),
    [submit, board],
  );

  return (
    <>
      <CutShortNotice importer={importer} hall={hall} />
      <div className={styles.desk}>
        <div className={styles.entry}>
          <EntryForm
            players={players}
            standings={standings}
            onEnter={(name, points) => submit({ kind: 'enter', board, name, points })}
          />
        </div>
        <div className={styles.board}>
          <Leaderboard standings={standings} fresh={fresh} onEdit={setEditing} onRemove={remove} />
          <UndoBar
            hall={hall}
            problem={problem}
            onUndo={() => void undo().then(problemOf).then(setProblem)}
          />
        </div>
        <div className={styles.tools}>
          {board === 'monday' && <MondayCard bonusAt={hall.bonusAt} submit={submit} />}
          <FilesCard board={board} players={players} importer={importer} />
          <BackupCard onRestored={refresh} />
          <HistoryCard history={hall.history} />
        </div>
      </div>

      <ImportDialog importer={importer} board={board} players={players} />
      {editing !== undefined && (
        <EditDialog
          name={editing}
          board={board}
          players={players}
          submit={submit}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
