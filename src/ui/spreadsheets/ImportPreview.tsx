import type { ReactNode } from 'react';
import { isoDate, readIsoDate } from '../../domain/calendar.ts';
import type { Outlook } from '../../domain/spreadsheets/selection.ts';
import {
  canConfirm,
  type ImportState,
  type Previewing,
} from '../../state/spreadsheets/importer.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Field, Select } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Pair } from '../controls/Layout.tsx';
import { Progress } from '../controls/Loading.tsx';
import { useMessages } from '../services.ts';
import { Doubts } from './Doubts.tsx';
import styles from './ImportPreview.module.css';
import { PreviewRows } from './PreviewRows.tsx';
import { ReadingOptions } from './ReadingOptions.tsx';

interface Props {
  readonly draft: Previewing;
  readonly actions: Omit<ImportState, 'draft'>;
}

export function ImportPreview({ draft, actions }: Props): ReactNode {
  const { shell, spreadsheets: text } = useMessages('spreadsheets');
  const { preview, choices, progress } = draft;
  const { outline, outlook } = preview;
  const problem = draft.problem ?? draft.failure ?? outlook.refusal;

  return (
    <>
      <Doubts outline={outline} />
      <ReadingOptions outline={outline} overrides={choices.overrides} onChange={actions.override} />
      <Choice
        label={text.mode}
        value={choices.clear ? 'replace' : 'merge'}
        options={[
          ['merge', text.merge],
          ['replace', outline.machine === null ? text.replaceBoard : text.replaceBoards],
        ]}
        onChange={(mode) => actions.choose({ clear: mode === 'replace' })}
      />
      {choices.clear && <p className="muted">{text.replaceNote}</p>}
      <Pair>
        {outlook.hasTotals && (
          <Select
            label={text.totals}
            value={choices.add ? 'add' : 'set'}
            options={[
              ['set', text.setTotals],
              ['add', text.addToTotals],
            ]}
            onChange={(way) => actions.choose({ add: way === 'add' })}
          />
        )}
        <Field
          type="date"
          label={text.day}
          note={choices.day === null ? text.noDay : undefined}
          defaultValue={choices.day === null ? '' : isoDate(choices.day)}
          onChange={({ target }) => actions.choose({ day: readIsoDate(target.value) ?? null })}
        />
      </Pair>
      {outlook.repeated.length > 0 && <Repeats outlook={outlook} />}
      <PreviewRows
        preview={preview}
        ticks={choices.ticks}
        onTick={actions.tick}
        onTurn={(page) => actions.choose({ page })}
      />

      <div className={styles.footer}>
        {progress !== undefined && <Progress label={text.reading} done={progress} />}
        {problem && problem !== 'unchanged' && <HallNotice problem={problem} />}
        <Summary outlook={outlook} rowCount={preview.rowCount} />
        <div className={styles.buttons}>
          <Button onClick={actions.close}>{shell.cancel}</Button>
          <Button
            look="primary"
            aria-disabled={!canConfirm(draft)}
            onClick={() => void actions.confirm()}
          >
            {text.confirm(outlook.players)}
          </Button>
        </div>
      </div>
    </>
  );
}

function Repeats({ outlook }: { outlook: Outlook }): ReactNode {
  const text = useMessages('spreadsheets').spreadsheets;
  const names = outlook.repeated.map(({ name, times }) => text.times(name, times));
  return (
    <p className={styles.repeats}>
      {text.repeats(outlook.rows - outlook.players, names.join(', '))}
    </p>
  );
}

function Summary({ outlook, rowCount }: { outlook: Outlook; rowCount: number }): ReactNode {
  const text = useMessages('spreadsheets').spreadsheets.summary;
  const { rows, added, changed, unchanged, removed, boards, newBoards, refusal } = outlook;
  const details = [
    refusal === 'unchanged' && text.changesNothing,
    (boards > 1 || newBoards > 0) && text.boards(boards, newBoards),
    rows < rowCount && text.leftOut(rowCount - rows),
  ];
  return (
    <p role="status" className={styles.summary}>
      <strong>
        {rows === 0 ? text.noneTicked : text.counts(added, changed, unchanged)}
        {removed > 0 && ` ${text.removed(removed)}`}
      </strong>{' '}
      {details.filter(Boolean).join(' ')}
    </p>
  );
}
