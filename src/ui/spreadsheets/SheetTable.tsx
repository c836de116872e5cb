import { useId, useState, type ReactNode } from 'react';
import { textAt } from '../../domain/spreadsheets/cells.ts';
import { COLUMNS_PER_PAGE } from '../../domain/spreadsheets/limits.ts';
import { rounded } from '../../domain/spreadsheets/points.ts';
import { ROLES, type ColumnRole } from '../../domain/spreadsheets/preview.ts';
import type { ShownRow } from '../../domain/spreadsheets/session.ts';
import type { OpenPreview } from '../../state/spreadsheets/importer.ts';
import { Select } from '../controls/Field.tsx';
import { Icon } from '../controls/Icon.tsx';
import { useMessages } from '../services.ts';
import { Pager } from '../scores/Pager.tsx';
import { valueText } from '../scores/wording.ts';
import styles from './SheetTable.module.css';

/** The file as a table, whose column heads say what each column is taken for. */
export function SheetTable({ draft: { preview, choices }, actions }: OpenPreview): ReactNode {
  const { scores, spreadsheets } = useMessages();
  const { rows: text, column: columnName } = spreadsheets;
  const roleNames = { ...scores.headers, ...spreadsheets.files.headers, ...text.roles };
  const { rows, rowCount, page, pageSize } = preview;
  // A role or a tick shows at once, without waiting for the reader.
  const roles = preview.columns.map(({ role }, at) => choices.overrides.roles?.[at] ?? role);
  const isTicked = ({ row, ticked }: ShownRow): boolean =>
    ticked !== undefined && (choices.ticks.get(row.line) ?? ticked);
  const tickable = rows.filter(({ ticked }) => ticked !== undefined);
  const lines = tickable.map(({ row }) => row.line);

  /** Only `board` can be shared, so any other role leaves its old column. The other columns stay as they are shown. */
  function choose(column: number, role: ColumnRole = 'skip'): void {
    const kept = [...roles.entries()].filter(([, old]) => old !== 'skip' || !preview.question);
    const others = kept.map(([at, old]) => [at, old === role && role !== 'board' ? 'skip' : old]);
    actions.override({ roles: { ...Object.fromEntries(others), [column]: role } });
  }

  // A very wide table is shown a part at a time, always with the players' names.
  const width = preview.columns.length;
  const starts = [...preview.columns.keys()].filter((column) => column % COLUMNS_PER_PAGE === 0);
  const [chosenStart, setStart] = useState(0);
  const start = chosenStart < width ? chosenStart : 0;
  const columns = [...preview.columns.entries()].filter(
    ([at]) => roles[at] === 'name' || (at >= start && at < start + COLUMNS_PER_PAGE),
  );

  return (
    <div>
      <div className={styles.scroller}>
        <table aria-label={text.title} className={styles.table}>
          <thead>
            <tr>
              <td>
                <input
                  type="checkbox"
                  aria-label={text.tickPage}
                  disabled={tickable.length === 0}
                  checked={tickable.length > 0 && tickable.every(isTicked)}
                  onChange={({ target }) => actions.tick(lines, target.checked)}
                />
              </td>
              {columns.map(([column, { header }]) => (
                <th key={column} scope="col" data-role={roles[column]}>
                  <bdi>{columnName(column + 1, header)}</bdi>
                  <select
                    className={styles.role}
                    aria-label={text.takenFor(columnName(column + 1, header))}
                    value={roles[column]}
                    onChange={({ target }) => choose(column, ROLES[target.selectedIndex])}
                  >
                    {ROLES.map((role) => (
                      <option key={role} value={role} hidden={role === 'kind'}>
                        {roleNames[role]}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((each) => (
              <SheetRow
                key={each.row.line}
                read={each}
                roles={roles}
                columns={columns.map(([column]) => column)}
                ticked={isTicked(each)}
                onTick={(ticked) => actions.tick([each.row.line], ticked)}
              />
            ))}
          </tbody>
        </table>
      </div>
      <Pager
        page={{ rows, offset: page * pageSize, matches: rowCount }}
        size={pageSize}
        describe={text.range}
        onTurn={(offset) => actions.choose({ page: offset / pageSize })}
      />
      {starts.length > 1 && (
        <Select
          label={text.columnsShown}
          value={start}
          options={starts.map((at) => [
            at,
            text.columns(at + 1, Math.min(width, at + COLUMNS_PER_PAGE), width),
          ])}
          onChange={setStart}
        />
      )}
    </div>
  );
}

interface RowProps {
  readonly read: ShownRow;
  readonly roles: readonly ColumnRole[];
  /** The columns that are on screen. */
  readonly columns: readonly number[];
  readonly ticked: boolean;
  readonly onTick: (ticked: boolean) => void;
}

function SheetRow({ read, roles, columns, ticked, onTick }: RowProps): ReactNode {
  const words = useMessages();
  const text = words.spreadsheets.rows;
  const { timeProblems, nameProblems } = words.scores;
  const notes = { ...timeProblems, ...words.shell.numberProblems, ...nameProblems, ...text.notes };
  const noteId = useId();
  const { row, name, note } = read;
  const scores = read.scores.filter(({ column }) => columns.includes(column));

  // A score is shown as it was read, so that a misreading can be seen.
  const shown = roles.map((_, column) => textAt(row, column));
  for (const { column, board, exact } of scores) {
    if (!exact.ok) continue;
    const value = valueText(board?.rule ?? 'best', rounded(exact.value), words);
    shown[column] = Number.isInteger(exact.value) ? value : `${shown[column]} → ${value}`;
  }
  if (read.day) shown[roles.indexOf('day')] = words.format.day(read.day);
  if (note === 'renamed') shown[roles.indexOf('name')] += ` → ${name}`;
  const isUnread = (at: number): boolean =>
    scores.some(({ column, exact }) => column === at && !exact.ok);

  return (
    <>
      <tr data-ticked={ticked} data-noted={note !== undefined}>
        <td>
          <input
            type="checkbox"
            checked={ticked}
            disabled={read.ticked === undefined}
            aria-label={[name ?? row.line, ...scores.map(({ column }) => shown[column])].join(' ')}
            aria-describedby={note && noteId}
            onChange={({ target }) => onTick(target.checked)}
          />
        </td>
        {columns.map((column) => (
          <td key={column} data-role={roles[column]}>
            <bdi>{isUnread(column) ? <s>{shown[column]}</s> : shown[column]}</bdi>
          </td>
        ))}
      </tr>
      {note && (
        <tr data-noted className={styles.note}>
          <td colSpan={columns.length + 1}>
            <p id={noteId}>
              <Icon name="alert" />
              {text.line(row.line, notes[note])}
            </p>
          </td>
        </tr>
      )}
    </>
  );
}
