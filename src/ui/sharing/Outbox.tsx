import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hall } from '../../domain/scores/hall.ts';
import { roomOf } from '../../state/scores/hallConnection.ts';
import { canDiscard } from '../../state/scores/outbox.ts';
import { IconButton } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/firstClickOnly.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { ItemList } from '../controls/ItemList.tsx';
import { Card } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import { NotSaved } from '../scores/NotSaved.tsx';
import { ScoreItem } from './ScoreItem.tsx';

export function Outbox({ hall }: { hall: Hall }): ReactNode {
  const text = useMessages('sharing').sharing.outbox;
  const { scores, holdUp, retry, discard } = useStore(roomOf(useServices().hall).outbox);
  const waiting = scores.filter(({ isLate, refusal }) => isLate && !refusal);

  return (
    <>
      {scores.map(
        ({ id, intent, refusal }) =>
          refusal && (
            <NotSaved
              key={id}
              intent={intent}
              hall={hall}
              problem={refusal}
              onRetry={() => void retry(id)}
              onDismiss={() => void discard(id)}
            />
          ),
      )}
      {waiting.length > 0 && (
        <Card title={text.title}>
          <p className="muted" role="status">
            {text.note(waiting.length)}
          </p>
          {holdUp === 'server-full' && <HallNotice problem={holdUp} />}
          <ItemList label={text.title}>
            {waiting.map((score) => (
              <ScoreItem key={score.id} intent={score.intent} hall={hall}>
                {canDiscard(score) && (
                  <IconButton
                    icon="trash"
                    label={text.delete(score.intent.name)}
                    onClick={firstClickOnly(() => void discard(score.id))}
                  />
                )}
              </ScoreItem>
            ))}
          </ItemList>
        </Card>
      )}
    </>
  );
}
