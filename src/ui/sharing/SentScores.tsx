import type { ReactNode } from 'react';
import type { Hall } from '../../domain/scores/hall.ts';
import { ItemList } from '../controls/ItemList.tsx';
import { Card } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { useView } from '../useView.ts';
import { ScoreItem } from '../scores/ScoreItem.tsx';

/** Those that still wait are always shown. */
const LATEST_SHOWN = 3;

/** What became of a guest's own scores. */
export function SentScores({ hall }: { hall: Hall }): ReactNode {
  const text = useMessages('sharing').sharing.sent;
  const all = useView({ view: 'sent' }).value ?? [];
  const sent = all.filter(({ status }, place) => place < LATEST_SHOWN || status === 'waiting');
  if (sent.length === 0) return null;

  return (
    <Card title={text.title}>
      <div role="status">
        <ItemList label={text.title}>
          {sent.map(({ id, intent, status }) => (
            <ScoreItem key={id} intent={intent} hall={hall} mark={text[status]} />
          ))}
        </ItemList>
      </div>
    </Card>
  );
}
