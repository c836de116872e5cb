import { useState, type ReactNode } from 'react';
import type { Hall } from '../../domain/scores/hall.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/firstClickOnly.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { ItemList } from '../controls/ItemList.tsx';
import { Card } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { useChanges } from '../useChanges.ts';
import { useView } from '../useView.ts';
import { ScoreItem } from '../scores/ScoreItem.tsx';

const AT_A_TIME = 20;

/** Guests' scores for every board, oldest first, so that a new one never slides under a finger. */
export function WaitingList({ hall }: { hall: Hall }): ReactNode {
  const { shell, sharing } = useMessages('sharing');
  const text = sharing.waiting;
  const waiting = useView({ view: 'waiting' }).value ?? [];
  const { problem, send } = useChanges();
  const [shown, setShown] = useState(AT_A_TIME);
  if (waiting.length === 0) return null;

  return (
    <Card title={text.title(waiting.length)}>
      {problem && <HallNotice problem={problem} />}
      <ItemList label={text.title(waiting.length)}>
        {waiting.slice(0, shown).map(({ id, intent, isRecord }) => (
          <ScoreItem key={id} intent={intent} hall={hall} mark={isRecord && text.record}>
            <IconButton
              icon="close"
              label={text.decline(intent.name)}
              onClick={firstClickOnly(() => void send({ type: 'decline', id }))}
            />
            <Button
              look="primary"
              icon="check"
              aria-label={text.accept(intent.name)}
              title={text.accept(intent.name)}
              onClick={firstClickOnly(() => void send({ type: 'accept', id }))}
            />
          </ScoreItem>
        ))}
      </ItemList>
      {waiting.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>{shell.showMore}</Button>
      )}
    </Card>
  );
}
