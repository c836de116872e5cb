import { useRef, type ReactNode } from 'react';
import { MAX_COLUMNS, SEPARATORS } from '../../domain/spreadsheets/limits.ts';
import type { Answer } from '../../domain/spreadsheets/preview.ts';
import { excerpt } from '../../domain/text.ts';
import { canConfirm, type OpenPreview } from '../../state/spreadsheets/importer.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Row, Stack } from '../controls/Layout.tsx';
import { Progress } from '../controls/Loading.tsx';
import { useMessages } from '../services.ts';
import { Destinations } from './Destinations.tsx';
import styles from './ImportPreview.module.css';
import { SheetTable } from './SheetTable.tsx';

/** Stands for null in the list of lines. */
const NONE = -1;

/** Any further column can still be chosen in its head. */
const MAX_ANSWERS = 12;

export function ImportPreview(props: OpenPreview): ReactNode {
  const { shell, format, spreadsheets: text } = useMessages();
  const { draft, actions } = props;
  const { preview, choices } = draft;
  const { question, warnings, scores, players, added, changed, unchanged, removed } = preview;
  const problem = draft.problem ?? draft.failure ?? preview.refusal;
  const filled = preview.boards.filter((each) => each.scores > 0);
  const setsTotals = !choices.overrides.add && filled.some(({ board }) => board.rule === 'total');
  const details = [
    scores > 0 && text.summary.counts(added, changed, unchanged),
    removed > 0 && text.summary.removed(removed),
    preview.rowsLeftOut > 0 && text.summary.leftOut(preview.rowsLeftOut),
    preview.repeats > 0 && !choices.again && text.summary.skipped(preview.repeats),
    setsTotals && scores > added + changed + unchanged && text.summary.repeats,
    preview.refusal === 'unchanged' && text.summary.changesNothing,
  ];
  const summary = scores > 0 ? text.summary.all(scores, players, filled.length) : text.summary.none;
  const confirmation = filled.length > 1 ? text.confirmScores(scores) : text.confirm(players);
  const sides = useRef<HTMLDivElement>(null);

  function labelOf({ label }: Answer): string {
    if (typeof label === 'string') return text.answers[label];
    return 'day' in label ? format.day(label.day) : excerpt(label.quote);
  }

  function answerButton(answer: Answer, place: number): ReactNode {
    function choose(): void {
      actions.override(answer.overrides);
      // The button goes away once it is pressed, and would take the focus with it.
      sides.current?.focus({ preventScroll: true });
    }
    return (
      <Button key={place} changesOnPress onClick={choose}>
        {labelOf(answer)}
      </Button>
    );
  }

  return (
    <>
      <div ref={sides} tabIndex={-1} className={styles.sides}>
        <Stack>
          {(question || warnings.length > 0) && (
            <div role="alert" className={styles.question}>
              {warnings.map(({ kind, about = '' }) => (
                <p key={kind}>{text.warnings[kind](excerpt(about))}</p>
              ))}
              {question && <h3>{text.questions[question.kind](excerpt(question.about ?? ''))}</h3>}
              {question && <Row>{question.answers.slice(0, MAX_ANSWERS).map(answerButton)}</Row>}
            </div>
          )}
          <SheetTable {...props} />
          <ReadingOptions {...props} />
        </Stack>
        <Destinations {...props} />
      </div>

      <div className={styles.footer}>
        {draft.progress !== undefined && <Progress label={text.reading} done={draft.progress} />}
        {problem && problem !== 'unchanged' && <HallNotice problem={problem} />}
        <Row>
          <p role="status" className={styles.summary}>
            <strong>{question ? text.summary.waiting : summary}</strong>{' '}
            {!question && details.filter(Boolean).join(' ')}
          </p>
          <Button onClick={actions.close}>{shell.cancel}</Button>
          <Button
            look="primary"
            aria-disabled={!canConfirm(draft)}
            onClick={() => void actions.confirm()}
          >
            {scores > 0 ? confirmation : text.title}
          </Button>
        </Row>
      </div>
    </>
  );
}

/** The choices that concern the whole table, and so have no column head to stand in. */
function ReadingOptions({ draft, actions: { override } }: OpenPreview): ReactNode {
  const { options: text, rows, answers } = useMessages().spreadsheets;
  // A choice shows at once, while the file is still being read again.
  const shown = { ...draft.preview, ...draft.choices.overrides };
  const { sheets, sheet, headerLines, headerLine, separator, twoWay, decimals, columns } = shown;
  const turned = shown.turned?.length ? [] : [...columns.keys()];

  return (
    <div className={styles.options}>
      {sheets.length > 1 && (
        <Select
          label={text.sheet}
          value={sheet}
          options={sheets.map((name, index) => [index, name])}
          onChange={(index) => override({ sheet: index })}
        />
      )}
      <Select
        label={text.headerLine}
        value={headerLine ?? NONE}
        options={[
          [NONE, text.none],
          ...headerLines.map((row) => [row.line, rows.line(row.line, row.text)] as const),
        ]}
        onChange={(line) => override({ headerLine: line === NONE ? null : line })}
      />
      {separator && (
        <Select
          label={text.separator}
          value={separator}
          options={SEPARATORS.map((each) => [each, text.separators[each]])}
          onChange={(each) => override({ separator: each })}
        />
      )}
      {twoWay && (
        <Select
          label={text.twoWay(twoWay.example)}
          value={(decimals ?? twoWay.isDecimal) ? 'decimal' : 'thousands'}
          options={[
            ['thousands', answers.thousands],
            ['decimal', answers.decimal],
          ]}
          onChange={(way) => override({ decimals: way === 'decimal' })}
        />
      )}
      {shown.rowCount < MAX_COLUMNS && (
        <Button onClick={() => override({ turned })}>{text.turn}</Button>
      )}
    </div>
  );
}
