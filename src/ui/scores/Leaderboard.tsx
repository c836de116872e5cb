import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { search, type Standing } from '../../domain/scores/ranking.ts';
import { IconButton } from '../controls/Button.tsx';
import { SearchField } from '../controls/Field.tsx';
import { focusIfLost } from '../controls/focus.ts';
import { Card } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './Leaderboard.module.css';
import { PlayerRow, type RowActions } from './PlayerRow.tsx';
import { glowOf, type FreshChange } from './useFreshChange.ts';

const PAGE_SIZE = 25;

interface Props extends RowActions {
  readonly standings: readonly Standing[];
  readonly fresh: FreshChange | undefined;
}

export function Leaderboard({ standings, fresh, ...actions }: Props): ReactNode {
  const { scores: text } = useMessages('scores');
  const [typed, setTyped] = useState('');
  const [wantedPage, setPage] = useState(0);
  const table = useRef<HTMLTableElement>(null);
  // A removed or renamed row takes its focused button with it.
  useEffect(() => focusIfLost(table.current));

  const query = useDeferredValue(typed);
  const matches = useMemo(() => search(standings, query), [standings, query]);
  const lastPage = Math.max(0, Math.ceil(matches.length / PAGE_SIZE) - 1);
  const page = Math.min(wantedPage, lastPage);
  const first = page * PAGE_SIZE;
  const shown = matches.slice(first, first + PAGE_SIZE);

  return (
    <Card>
      <div className={styles.bar}>
        <SearchField
          label={text.search}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setPage(0);
          }}
        />
        <div className={styles.pager}>
          <p className="muted" role="status">
            {shown.length > 0 && text.range(first + 1, first + shown.length, matches.length)}
          </p>
          {lastPage > 0 && <PageButtons page={page} lastPage={lastPage} onTurn={setPage} />}
        </div>
      </div>

      {/* Wrapped, since WebKit never resizes the columns of a table that is itself a grid item. */}
      <div>
        <table ref={table} className={styles.table} aria-label={text.ranking} tabIndex={-1}>
          <thead>
            <tr>
              <th>{text.headers.rank}</th>
              <th>{text.headers.name}</th>
              <th>{text.headers.score}</th>
              <th>
                <span className="visually-hidden">{text.actions}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((player) => (
              <PlayerRow
                key={player.name}
                {...player}
                glow={glowOf(player.name, fresh)}
                {...actions}
              />
            ))}
          </tbody>
        </table>
      </div>
      {shown.length === 0 && (
        <p className={styles.empty} role="status">
          {standings.length === 0 ? text.empty : text.noMatch}
        </p>
      )}
    </Card>
  );
}

interface PageProps {
  readonly page: number;
  readonly lastPage: number;
  readonly onTurn: (page: number) => void;
}

function PageButtons({ page, lastPage, onTurn }: PageProps): ReactNode {
  const { scores: text } = useMessages('scores');
  return (
    <>
      <IconButton
        icon="back"
        label={text.previousPage}
        aria-disabled={page === 0}
        onClick={() => onTurn(Math.max(0, page - 1))}
      />
      <IconButton
        icon="forward"
        label={text.nextPage}
        aria-disabled={page === lastPage}
        onClick={() => onTurn(Math.min(lastPage, page + 1))}
      />
    </>
  );
}
