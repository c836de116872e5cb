import { useId, type ReactNode } from 'react';
import type { Hall } from '../../domain/scores/hall.ts';
import { latestChange } from '../../domain/scores/history.ts';
import type { HallProblem } from '../../state/scores/hallRecords.ts';
import { Button } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/firstClickOnly.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { useMessages } from '../services.ts';
import { describeDeed, whereAndWhen } from './describeChange.ts';
import styles from './UndoBar.module.css';

interface Props {
  readonly hall: Hall;
  readonly problem: HallProblem | undefined;
  readonly onUndo: () => void;
}

/** The latest change, from any tab, beside the button that takes it back. It follows the scroll. */
export function UndoBar({ hall, problem, onUndo }: Props): ReactNode {
  const messages = useMessages('scores');
  const text = messages.scores.history;
  const latest = latestChange(hall);
  const descriptionId = useId();

  return (
    <div className={styles.bar}>
      {problem && <HallNotice problem={problem} />}
      <p id={descriptionId} role="status">
        {latest && <b>{describeDeed(latest.deed, messages)}</b>}
        <span className="muted">
          {latest ? whereAndWhen(latest, messages) : text.nothingToUndo}
        </span>
      </p>
      <Button
        icon="undo"
        aria-describedby={descriptionId}
        aria-disabled={!latest}
        onClick={latest && firstClickOnly(onUndo)}
      >
        {text.undo}
      </Button>
    </div>
  );
}
