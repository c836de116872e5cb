import type { ReactNode } from 'react';
import type { HallSettings } from '../../domain/scores/settings.ts';
import type { ScoreIntent } from '../../domain/scores/intents.ts';
import { Item } from '../controls/ItemList.tsx';
import { useMessages } from '../services.ts';
import { scoreParts } from './wording.ts';

interface Props {
  readonly intent: ScoreIntent;
  readonly hall: HallSettings;
  readonly mark?: string | false;
  readonly children?: ReactNode;
}

/** A score that is on its way to a board. */
export function ScoreItem({ intent, hall, mark, children }: Props): ReactNode {
  const words = useMessages();
  const [name, value, board] = scoreParts(intent, hall, words);
  return (
    <Item
      title={
        <>
          <bdi translate="no">{name}</bdi> <b>{value}</b>
        </>
      }
      note={
        <>
          {intent.kind === 'game' ? words.scores.wordSearch : board}
          {mark && <strong> · {mark}</strong>}
        </>
      }
    >
      {children}
    </Item>
  );
}
