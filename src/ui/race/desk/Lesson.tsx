import { useState, type ReactNode } from 'react';
import type { WordSummary } from '../../../domain/race/lesson.ts';
import type { Racer } from '../../../domain/race/standings.ts';
import type { HallProblem } from '../../../ledger/outcome.ts';
import type { RaceSummary } from '../../../protocol/race.ts';
import { downloadLesson } from '../../../state/race/lessonReport.ts';
import { Button } from '../../controls/Button.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card } from '../../controls/Layout.tsx';
import { RemoveButton } from '../../controls/RemoveButton.tsx';
import { useMessages, useServices } from '../../services.ts';

interface PupilsProps {
  readonly race: RaceSummary;
  readonly pupils: readonly Racer[];
  readonly onRemove: (name: string) => void;
}

export function Pupils({ race, pupils, onRemove }: PupilsProps): ReactNode {
  const { race: text } = useMessages('race');
  return (
    <ItemList label={text.pupils}>
      {pupils.map(({ name, life: { words }, isAway }) => (
        <Item
          key={name}
          title={<bdi translate="no">{name}</bdi>}
          note={
            words >= race.length ? (
              <strong>{text.finished}</strong>
            ) : (
              [race.phase !== 'lobby' && text.foundOf(words, race.length), isAway && text.away]
                .filter(Boolean)
                .join(' · ')
            )
          }
        >
          <RemoveButton name={name} onRemove={onRemove} />
        </Item>
      ))}
    </ItemList>
  );
}

export function HardestWords({ words }: { words: readonly WordSummary[] }): ReactNode {
  const { race, format } = useMessages('race');
  const text = race.report;
  const services = useServices();
  const [problem, setProblem] = useState<HallProblem>();

  return (
    <Card title={text.title}>
      {words.length === 0 && <p className="muted">{text.nothingYet}</p>}
      <ItemList label={text.title}>
        {words.map(({ word, foundBy, averageTime, hinted }) => (
          <Item
            key={word}
            title={<b translate="no">{word}</b>}
            note={
              <>
                {foundBy > 0 ? text.found(foundBy, format.seconds(averageTime)) : text.notFound}
                {hinted > 0 && <strong> · {text.hinted(hinted)}</strong>}
              </>
            }
          />
        ))}
      </ItemList>
      <Button
        icon="download"
        onClick={() =>
          void downloadLesson(services, text.columns, format.decimalMark).then(setProblem)
        }
      >
        {text.download}
      </Button>
      <p className="muted">{text.notKept}</p>
      {problem && <HallNotice problem={problem} />}
    </Card>
  );
}
