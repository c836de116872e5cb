import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hall } from '../../../domain/scores/hall.ts';
import { roomOf } from '../../../state/hall/hall.ts';
import { canDiscard } from '../../../state/hall/outbox.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/firstClickOnly.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useMessages, useServices } from '../../services.ts';
import { scoreText } from '../wording.ts';

export function Outbox({ hall }: { hall: Hall }): ReactNode {
  const words = useMessages('scores');
  const text = useMessages('room').room.outbox;
  const { scores, holdUp, retry, discard } = useStore(roomOf(useServices().hall).outbox);
  const waiting = scores.filter(({ isLate, refusal }) => isLate && !refusal);

  return (
    <>
      {scores.map(
        ({ id, intent, refusal }) =>
          refusal && (
            <HallNotice
              key={id}
              problem={refusal}
              subject={words.scores.notSaved(scoreText(intent, hall, words))}
              actions={
                <>
                  <Button onClick={() => void retry(id)}>{words.scores.retry}</Button>
                  <Button onClick={firstClickOnly(() => void discard(id))}>
                    {words.scores.dismiss}
                  </Button>
                </>
              }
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
              <Item key={score.id} title={scoreText(score.intent, hall, words)}>
                {canDiscard(score) && (
                  <IconButton
                    icon="trash"
                    label={text.delete(score.intent.name)}
                    onClick={firstClickOnly(() => void discard(score.id))}
                  />
                )}
              </Item>
            ))}
          </ItemList>
        </Card>
      )}
    </>
  );
}
