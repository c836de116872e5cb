import { useMemo, useState, type ReactNode } from 'react';
import type { ScoreBoard } from '../../../domain/scores/board.ts';
import { columnsOf, type Columns } from '../../../domain/scores/csv/columns.ts';
import type { Reading } from '../../../domain/scores/csv/rows.ts';
import type { Table } from '../../../domain/scores/csv/table.ts';
import { planImport, type ImportPlan } from '../../../domain/scores/importPlan.ts';
import { MERGES, type Merge } from '../../../domain/scores/rules.ts';
import { excerpt } from '../../../domain/text.ts';
import { columnsOf as rowsOf, type Rows } from '../../../state/import/importer.ts';
import { Button } from '../../controls/Button.tsx';
import { Select } from '../../controls/Field.tsx';
import { Findings } from '../../controls/Findings.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Pair } from '../../controls/Layout.tsx';
import { Progress } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages } from '../../services.ts';
import styles from './ImportPreview.module.css';

const ROWS_SHOWN = 5;

interface Props {
  readonly table: Table;
  readonly columns: Columns;
  readonly rows: Rows;
  readonly players: ScoreBoard;
  readonly onColumns: (columns: Columns) => void;
  readonly onConfirm: (rule: Merge) => void;
  readonly onCancel: () => void;
}

export function ImportPreview(props: Props): ReactNode {
  const { table, columns, rows, players, onColumns, onConfirm, onCancel } = props;
  const { shell, importing: text } = useMessages('importing');
  const [rule, setRule] = useState<Merge>('best');
  const available = useMemo(() => columnsOf(table), [table]);
  const options = available.map(
    ({ index, header, values }) =>
      [index, text.column(index + 1, excerpt(header || (values[0] ?? '')))] as const,
  );
  const ready = rows.status === 'ready' ? rows : undefined;
  const reading = ready?.reading;
  const plan = useMemo(
    () => reading && planImport(players, 'total', rowsOf(reading), { merge: rule, clear: false }),
    [players, reading, rule],
  );
  const isSameColumn = columns.name === columns.score;
  const problem = plan?.refusal ?? ready?.problem;

  if (rows.status === 'saving') return <Progress label={text.saving} />;
  return (
    <>
      <Pair>
        <Select
          label={text.nameColumn}
          value={columns.name}
          options={options}
          onChange={(name) => onColumns({ ...columns, name })}
        />
        <Select
          label={text.scoreColumn}
          value={columns.score}
          options={options}
          onChange={(score) => onColumns({ ...columns, score })}
        />
      </Pair>
      <Select
        label={text.rule}
        value={rule}
        options={MERGES.map((option) => [
          option,
          text.rules[option === 'best' ? 'highest' : option],
        ])}
        onChange={setRule}
      />

      {rows.status === 'reading' && <Progress label={text.reading} done={rows.progress} />}
      {isSameColumn && <Notice tone="bad">{text.sameColumn}</Notice>}
      {plan && reading && !isSameColumn && (
        <>
          <Outlook table={table} reading={reading} plan={plan} />
          {problem && <HallNotice problem={problem} />}
          <div className={styles.buttons}>
            <Button onClick={onCancel}>{shell.cancel}</Button>
            <Button
              look="primary"
              disabled={plan.players.size === 0 || plan.refusal !== undefined}
              onClick={() => onConfirm(rule)}
            >
              {text.confirm(plan.players.size)}
            </Button>
          </div>
        </>
      )}
    </>
  );
}

function Outlook({
  table,
  reading,
  plan,
}: {
  table: Table;
  reading: Reading;
  plan: ImportPlan;
}): ReactNode {
  const { format, importing: text } = useMessages('importing');
  const arrivals = Array.from(plan.players, ([name, score]) => ({ name, score }));
  const known = plan.changed + plan.unchanged;
  return (
    <>
      <p className="muted" role="status">
        {table.header ? text.headerLine(table.header.line) : text.noHeader}{' '}
        {text.summary(arrivals.length - known, known)}
      </p>
      {arrivals.length > 0 && (
        <ul className={styles.sample} aria-label={text.firstRows}>
          {arrivals.slice(0, ROWS_SHOWN).map(({ name, score }) => (
            <li key={name}>
              <bdi>{name}</bdi>{' '}
              <b>{Number.isNaN(score) ? text.rowProblems['too-large'] : format.number(score)}</b>
            </li>
          ))}
          {arrivals.length > ROWS_SHOWN && <li aria-hidden>…</li>}
        </ul>
      )}
      <Findings
        title={text.leftOut(reading.leftOut.length)}
        items={reading.leftOut}
        describe={(row) => text.line(row.line, text.rowProblems[row.problem], excerpt(row.text))}
      />
    </>
  );
}
