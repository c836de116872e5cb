import { useState, type ReactNode } from 'react';
import type { Hall } from '../../../domain/scores/hall.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/firstClickOnly.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { useChanges } from '../../useChanges.ts';
import { useRoomView } from '../../useView.ts';
import { scoreText } from '../wording.ts';

const AT_A_TIME = 20;

/** Guests' scores for every board, oldest first, so that a new one never slides under a finger. */
export function WaitingList({ hall }: { hall: Hall }): ReactNode {
  const words = useMessages('scores');
  const text = useMessages('room').room.waiting;
  const waiting = useRoomView({ view: 'waiting' }).value ?? [];
  const { problem, ask } = useChanges();
  const [shown, setShown] = useState(AT_A_TIME);
  if (waiting.length === 0) return null;

  return (
    <Card title={text.title(waiting.length)}>
      {problem && <HallNotice problem={problem} />}
      <ItemList label={text.title(waiting.length)}>
        {waiting.slice(0, shown).map(({ id, intent, at, isRecord }) => (
          <Item
            key={id}
            title={scoreText(intent, hall, words)}
            note={
              <>
                {isRecord && <strong>{text.record} · </strong>}
                {intent.kind === 'game' && `${text.game} · `}
                {words.format.dateTime(at)}
              </>
            }
          >
            <IconButton
              icon="close"
              label={text.decline(intent.name)}
              onClick={firstClickOnly(() => void ask({ type: 'decline', id }))}
            />
            <Button
              look="primary"
              icon="check"
              aria-label={text.accept(intent.name)}
              title={text.accept(intent.name)}
              onClick={firstClickOnly(() => void ask({ type: 'accept', id }))}
            />
          </Item>
        ))}
      </ItemList>
      {waiting.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>{words.shell.showMore}</Button>
      )}
    </Card>
  );
}
