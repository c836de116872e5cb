import type { ReactNode } from 'react';
import type { Racer } from '../../../domain/race/standings.ts';
import type { RaceSummary } from '../../../protocol/race.ts';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { RemoveButton } from '../../controls/RemoveButton.tsx';
import { useMessages } from '../../services.ts';

interface Props {
  readonly race: RaceSummary;
  readonly pupils: readonly Racer[];
  readonly onRemove: ((name: string) => void) | undefined;
}

/** How far each pupil has come. Only the teacher sees this. */
export function Pupils({ race, pupils, onRemove }: Props): ReactNode {
  const { race: text } = useMessages();

  function noteOn({ life: { words }, isAway }: Racer): ReactNode {
    if (words >= race.length) return <strong>{text.finished}</strong>;
    const progress = race.phase !== 'lobby' && text.foundOf(words, race.length);
    return [progress, isAway && race.phase !== 'final' && text.away].filter(Boolean).join(' · ');
  }

  return (
    <ItemList label={text.pupils}>
      {pupils.map((pupil) => (
        <Item key={pupil.name} title={<bdi translate="no">{pupil.name}</bdi>} note={noteOn(pupil)}>
          {onRemove && <RemoveButton name={pupil.name} onRemove={onRemove} />}
        </Item>
      ))}
    </ItemList>
  );
}
