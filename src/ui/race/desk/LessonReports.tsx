import { useState, type ReactNode } from 'react';
import type { WordSummary } from '../../../domain/race/lesson.ts';
import type { HallProblem } from '../../../ledger/outcome.ts';
import { downloadLesson } from '../../../state/race/lessonReport.ts';
import { Button } from '../../controls/Button.tsx';
import { ConfirmDialog } from '../../controls/ConfirmDialog.tsx';
import { Select } from '../../controls/Field.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Item, ItemList } from '../../controls/ItemList.tsx';
import { Card, Row } from '../../controls/Layout.tsx';
import { useMessages, useServices } from '../../services.ts';
import { useChanges, useView } from '../../useView.ts';

/** The CSV has every word, and a longer list would push the buttons far down the page. */
const WORDS_LISTED = 20;

interface HardestWordsProps {
  /** The lesson's id. */
  readonly race: string;
  readonly hardest: readonly WordSummary[];
  /** Further buttons, beside the download. */
  readonly children?: ReactNode;
}

/** The reports of the last lessons, one at a time. They stay through later races. */
export function SavedReport(): ReactNode {
  const { race, format } = useMessages();
  const text = race.report;
  const [chosen, setChosen] = useState<string>();
  const report = useView({ view: 'lesson-report', race: chosen }).latest;
  const { problem, send } = useChanges();
  const [toDelete, setToDelete] = useState<string>();
  if (!report) return null;

  const options = report.saved.map(
    ({ race: id, listName, startedAt }) =>
      [id, [listName, format.dateTime(startedAt)].filter(Boolean).join(' · ')] as const,
  );
  return (
    <Card title={text.saved}>
      <Select label={race.lesson.name} value={report.race} options={options} onChange={setChosen} />
      <p className="muted">{race.lesson.people(report.pupils)}</p>
      <h3>{text.hardest}</h3>
      <HardestWords {...report}>
        <Button look="quiet" icon="trash" onClick={() => setToDelete(report.race)}>
          {text.delete}
        </Button>
      </HardestWords>
      <p className="muted">{text.kept}</p>
      {problem && <HallNotice problem={problem} />}
      {toDelete === report.race && (
        <ConfirmDialog
          action={text.delete}
          onConfirm={() => void send({ type: 'delete-lesson-report', race: toDelete })}
          onClose={() => setToDelete(undefined)}
        >
          {text.deleteWarning}
        </ConfirmDialog>
      )}
    </Card>
  );
}

export function HardestWords({ race: id, hardest, children }: HardestWordsProps): ReactNode {
  const { race, format } = useMessages();
  const text = race.report;
  const services = useServices();
  const [problem, setProblem] = useState<HallProblem>();

  function noteOn({ foundBy, stuck, averageTime, hinted, misses }: WordSummary): ReactNode {
    const facts = [
      text.average(format.seconds(averageTime)),
      foundBy > 0 && text.foundBy(foundBy),
      hinted > 0 && text.hinted(hinted),
      misses > 0 && text.misses(misses),
    ];
    return (
      <>
        {stuck > 0 && <strong>{text.stuck(stuck)} · </strong>}
        {facts.filter(Boolean).join(' · ')}
      </>
    );
  }

  return (
    <>
      <ItemList label={text.hardest}>
        {hardest.slice(0, WORDS_LISTED).map((summary) => (
          <Item
            key={summary.word}
            title={<b translate="no">{summary.word}</b>}
            note={noteOn(summary)}
          />
        ))}
      </ItemList>
      <Row>
        <Button
          icon="download"
          onClick={() =>
            void downloadLesson(services, id, text.csv, format.decimalMark).then(setProblem)
          }
        >
          {text.download}
        </Button>
        {children}
      </Row>
      {problem && <HallNotice problem={problem} />}
    </>
  );
}
