import { useRef, type ReactNode } from 'react';
import { SEPARATORS } from '../../domain/spreadsheets/limits.ts';
import { withBoards } from '../../domain/spreadsheets/roles.ts';
import { excerpt } from '../../domain/text.ts';
import {
  asksAboutTotals,
  canConfirm,
  type OpenPreview,
} from '../../state/spreadsheets/importer.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Row, Stack } from '../controls/Layout.tsx';
import { Progress } from '../controls/Loading.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages } from '../services.ts';
import { Destinations } from './Destinations.tsx';
import styles from './ImportPreview.module.css';
import { SheetTable } from './SheetTable.tsx';

/** Stands for null in the list of lines. */
const NONE = -1;

export function ImportPreview(props: OpenPreview): ReactNode {
  const { shell, format, spreadsheets: text } = useMessages();
  const { draft, actions } = props;
  const { outline, outlook, rowsLeftOut } = draft.preview;
  const { scores, players, added, changed, unchanged, removed, refusal } = outlook;
  const problem = draft.problem ?? draft.failure ?? refusal;
  const filled = outlook.boards.filter((each) => each.scores > 0);
  const setsTotals = !draft.choices.add && filled.some(({ board }) => board.rule === 'total');
  const doubts = outline.doubts.map(({ kind, about = [] }) => {
    const words = text.doubts[kind];
    const [first = '', second = ''] = about.map((each) =>
      typeof each === 'number' ? format.number(each) : excerpt(each),
    );
    return typeof words === 'string' ? words : words(first, second);
  });
  const details = [
    scores > 0 && text.summary.counts(added, changed, unchanged),
    removed > 0 && text.summary.removed(removed),
    rowsLeftOut > 0 && text.summary.leftOut(rowsLeftOut),
    outlook.repeats > 0 && !draft.choices.again && text.summary.skipped(outlook.repeats),
    setsTotals && scores > added + changed + unchanged && text.summary.repeats,
    refusal === 'unchanged' && text.summary.changesNothing,
  ];
  const { boardColumns } = outline;
  const { roles = outline.roles } = draft.choices.overrides;
  const asksIfWide = outline.doubts.some(({ kind }) => kind === 'maybe-wide');
  const sides = useRef<HTMLDivElement>(null);
  /** A question's button goes away once it is pressed, and would take the focus with it. */
  function answer(choose: () => void): void {
    choose();
    sides.current?.focus({ preventScroll: true });
  }
  const giveEachABoard = (): void =>
    answer(() => actions.override({ roles: withBoards(roles, boardColumns) }));
  const answers = (
    <Row>
      <Button onClick={() => answer(() => actions.choose({ add: false }))}>
        {text.destinations.areTotals}
      </Button>
      <Button onClick={() => answer(() => actions.choose({ add: true }))}>
        {text.destinations.arePoints}
      </Button>
    </Row>
  );
  const boardEach = boardColumns.length > 1 && !roles.includes('board') && (
    <Button onClick={giveEachABoard}>{text.options.boardEach}</Button>
  );

  return (
    <>
      <div ref={sides} tabIndex={-1} className={styles.sides}>
        <Stack>
          {doubts.length > 0 && (
            <Notice tone="bad" actions={asksIfWide && boardEach}>
              {doubts.join(' ')}
            </Notice>
          )}
          <SheetTable {...props} />
          <div className={styles.options}>
            <ReadingOptions {...props} />
            {!asksIfWide && boardEach}
          </div>
        </Stack>
        <Destinations {...props} />
      </div>

      <div className={styles.footer}>
        {draft.progress !== undefined && <Progress label={text.reading} done={draft.progress} />}
        {problem && problem !== 'unchanged' && <HallNotice problem={problem} />}
        {asksAboutTotals(draft) && (
          <Notice tone="bad" actions={answers}>
            {text.destinations.totalsOrPoints}
          </Notice>
        )}
        <Row>
          <p role="status" className={styles.summary}>
            <strong>
              {scores > 0 ? text.summary.all(scores, players, filled.length) : text.summary.none}
            </strong>{' '}
            {details.filter(Boolean).join(' ')}
          </p>
          <Button onClick={actions.close}>{shell.cancel}</Button>
          <Button
            look="primary"
            aria-disabled={!canConfirm(draft)}
            onClick={() => void actions.confirm()}
          >
            {filled.length > 1 ? text.confirmScores(scores) : text.confirm(players)}
          </Button>
        </Row>
      </div>
    </>
  );
}

/** The choices that concern the whole table, and so have no column head to stand in. */
function ReadingOptions({ draft, actions: { override } }: OpenPreview): ReactNode {
  const { options: text, rows } = useMessages().spreadsheets;
  // A choice shows at once, while the file is still being read again.
  const shown = { ...draft.preview.outline, ...draft.choices.overrides };
  const { sheets, sheet, headerLines, headerLine, separator, twoWay, decimals, turned } = shown;

  return (
    <>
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
            ['thousands', text.thousands],
            ['decimal', text.decimal],
          ]}
          onChange={(way) => override({ decimals: way === 'decimal' })}
        />
      )}
      {turned !== undefined && (
        <Button onClick={() => override({ turned: !turned })}>{text.turn}</Button>
      )}
    </>
  );
}
