import type { ReactNode } from 'react';
import type { Hall } from '../../../domain/scores/hall.ts';
import type { Line } from '../../../ledger/queries.ts';
import { Button } from '../../controls/Button.tsx';
import { useMessages } from '../../services.ts';
import { describeEntry, whereAndWhen } from './describe.ts';
import styles from './HistoryLine.module.css';

interface Props {
  readonly line: Line;
  readonly hall: Hall;
  readonly onTakeBack: () => void;
}

export function HistoryLine({
  line: { entry, undoneAt, fixed },
  hall,
  onTakeBack,
}: Props): ReactNode {
  const words = useMessages('scores');
  const text = words.scores.history;
  const what = describeEntry(entry, hall, words);
  const isUndone = undoneAt !== null;

  return (
    <li className={styles.line}>
      <div>
        <p>{isUndone ? <s>{what}</s> : what}</p>
        <p className="muted">
          {whereAndWhen(entry, hall, words)}
          {isUndone && <strong> · {text.undone(undoneAt)}</strong>}
          {fixed && !isUndone && ` · ${text.fixed[fixed]}`}
        </p>
      </div>
      {/* It stays once the line is undone, so that it keeps the keyboard's place. */}
      {!fixed && (
        <Button
          look="quiet"
          icon="undo"
          aria-label={`${text.takeBack}: ${what}`}
          aria-disabled={isUndone}
          onClick={isUndone ? undefined : onTakeBack}
        >
          <span>{text.takeBack}</span>
        </Button>
      )}
    </li>
  );
}
