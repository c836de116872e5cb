import type { ReactNode } from 'react';
import type { Hall } from '../../../domain/scores/hall.ts';
import type { Line } from '../../../ledger/history.ts';
import { Button } from '../../controls/Button.tsx';
import { Item } from '../../controls/ItemList.tsx';
import { WideOnly } from '../../controls/PageHeading.tsx';
import { useMessages } from '../../services.ts';
import { describeEntry, whereAndWhen } from './describe.ts';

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
    <Item
      title={isUndone ? <s>{what}</s> : what}
      note={
        <>
          {whereAndWhen(entry, hall, words)}
          {isUndone && <strong> · {text.undone(undoneAt)}</strong>}
          {fixed && !isUndone && ` · ${text.fixed[fixed]}`}
        </>
      }
    >
      {/* It stays once the line is undone, so that it keeps the keyboard's place. */}
      {!fixed && (
        <Button
          look="quiet"
          icon="undo"
          aria-label={`${text.takeBack}: ${what}`}
          aria-disabled={isUndone}
          onClick={isUndone ? undefined : onTakeBack}
        >
          <WideOnly>{text.takeBack}</WideOnly>
        </Button>
      )}
    </Item>
  );
}
