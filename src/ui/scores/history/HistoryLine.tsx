import type { ReactNode } from 'react';
import type { Line } from '../../../domain/scores/views/history.ts';
import { Item } from '../../controls/ItemList.tsx';
import { useIsShared, useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';
import { ReverseButton } from '../ReverseButton.tsx';
import { describeLine, whereAndWhen } from './describe.ts';

interface Props {
  readonly line: Line;
  readonly onReverse: (kind: 'take-back' | 'put-back') => void;
}

export function HistoryLine({ line, onReverse }: Props): ReactNode {
  const words = useMessages();
  const text = words.scores.history;
  const { about, undoneAt, fixed } = line;
  const what = describeLine(line, words);
  const isUndone = undoneAt !== null;
  const devices = useView(useIsShared() ? { view: 'device-names' } : undefined).value;
  const device = devices?.find(({ id }) => id === line.entry.device)?.name;

  return (
    <Item
      title={isUndone ? <s>{what}</s> : what}
      note={
        <>
          {whereAndWhen(line, words)}
          {device && <bdi translate="no"> · {device}</bdi>}
          {isUndone && <strong> · {text.undone(undoneAt)}</strong>}
          {fixed && (!isUndone || fixed === 'removed') && ` · ${text.fixed[fixed]}`}
        </>
      }
    >
      {/* A take-back is reversed on the line of the change that it is about. */}
      {!fixed && !about && (
        <ReverseButton
          stands={!isUndone}
          label={(action) => `${action}: ${what}`}
          onReverse={onReverse}
        />
      )}
    </Item>
  );
}
