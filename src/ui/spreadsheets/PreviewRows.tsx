import { useId, type ReactNode } from 'react';
import { ROWS_A_PAGE } from '../../domain/spreadsheets/limits.ts';
import type { Ticks } from '../../domain/spreadsheets/selection.ts';
import type { Preview, ShownRow } from '../../domain/spreadsheets/session.ts';
import { IconButton } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { useMessages } from '../services.ts';
import { boardName, valueText } from '../scores/wording.ts';
import styles from './PreviewRows.module.css';

interface Props {
  readonly preview: Preview;
  readonly ticks: Ticks;
  readonly onTick: (lines: readonly number[], ticked: boolean) => void;
  readonly onTurn: (page: number) => void;
}

export function PreviewRows({ preview, ticks, onTick, onTurn }: Props): ReactNode {
  const text = useMessages('spreadsheets').spreadsheets.rows;
  const { scores } = useMessages('scores');
  const { rows, rowCount, page, outline } = preview;
  // A tick shows at once, without waiting for the reader.
  const isTicked = ({ line, ticked }: ShownRow): boolean =>
    ticked !== undefined && (ticks.get(line) ?? ticked);
  const tickable = rows.filter(({ ticked }) => ticked !== undefined);
  const first = page * ROWS_A_PAGE;
  const isLast = first + rows.length >= rowCount;

  return (
    <section aria-label={text.title}>
      <div className={styles.bar}>
        <label className={styles.all}>
          <input
            type="checkbox"
            aria-label={text.tickPage}
            disabled={tickable.length === 0}
            checked={tickable.length > 0 && tickable.every(isTicked)}
            onChange={({ target }) =>
              onTick(
                tickable.map(({ line }) => line),
                target.checked,
              )
            }
          />
          {text.range(Math.min(first + 1, rowCount), first + rows.length, rowCount)}
        </label>
        {rowCount > ROWS_A_PAGE && (
          <>
            <IconButton
              icon="back"
              label={scores.previousPage}
              aria-disabled={page === 0}
              onClick={() => page > 0 && onTurn(page - 1)}
            />
            <IconButton
              icon="forward"
              label={scores.nextPage}
              aria-disabled={isLast}
              onClick={() => !isLast && onTurn(page + 1)}
            />
          </>
        )}
      </div>
      <ul className={styles.rows}>
        {rows.map((row) => (
          <PreviewRow
            key={row.line}
            row={row}
            ticked={isTicked(row)}
            showsBoard={outline.machine !== null}
            onTick={(ticked) => onTick([row.line], ticked)}
          />
        ))}
      </ul>
    </section>
  );
}

interface RowProps {
  readonly row: ShownRow;
  readonly ticked: boolean;
  readonly showsBoard: boolean;
  readonly onTick: (ticked: boolean) => void;
}

function PreviewRow({ row, ticked, showsBoard, onTick }: RowProps): ReactNode {
  const words = useMessages('scores');
  const text = useMessages('spreadsheets').spreadsheets.rows;
  const noteId = useId();
  const { line, name, value, board, note } = row;
  const where =
    board?.kind === 'new'
      ? text.newBoard(board.name, words.scores.rules[board.rule])
      : board && boardName(board, words);

  return (
    <li className={styles.row} data-ticked={ticked} data-noted={note !== undefined}>
      <label>
        <input
          type="checkbox"
          checked={ticked}
          disabled={row.ticked === undefined}
          aria-describedby={noteId}
          onChange={({ target }) => onTick(target.checked)}
        />
        <bdi>{name}</bdi>{' '}
        {value === undefined ? (
          <bdi className={styles.unread}>{row.valueText}</bdi>
        ) : (
          <b>{valueText(board?.rule ?? 'best', value, words)}</b>
        )}
      </label>
      <div id={noteId} className={styles.notes}>
        {showsBoard && where && <bdi>{where}</bdi>}
        {note && (
          <p>
            <Icon name="alert" />
            {text.line(
              line,
              note === 'rounded' ? text.roundedFrom(row.valueText) : text.notes[note],
            )}
          </p>
        )}
      </div>
    </li>
  );
}
