import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Board } from '../../domain/scores/hall.ts';
import { PERIODS, type Period } from '../../domain/scores/periods.ts';
import type { StandingsPage } from '../../ledger/views.ts';
import { createOutbox, isSaving } from '../../state/scores/outbox.ts';
import { IconButton } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { SearchField } from '../controls/Field.tsx';
import { focusIfLost } from '../controls/focus.ts';
import { Card } from '../controls/Layout.tsx';
import { Loading } from '../controls/Loading.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import styles from './Leaderboard.module.css';
import { RankingTable, type RowActions } from './RankingTable.tsx';
import { useDebounced } from './useDebounced.ts';

const PAGE_SIZE = 25;

/** On a phone, a search among so few would only push them off the screen. */
const FEW_PLAYERS = 10;

export function Leaderboard({ board, ...actions }: { board: Board } & RowActions): ReactNode {
  const { scores: text } = useMessages('scores');
  const [{ typed, period, offset }, setShown] = useState({
    typed: '',
    period: 'all' as Period,
    offset: 0,
  });
  const search = useDebounced(typed) || undefined;
  const { latest: page, problem } = useView({
    view: 'standings',
    board: board.id,
    limit: PAGE_SIZE,
    offset,
    period,
    search,
  });
  const isBusy = useStore(useServices().feature(createOutbox), ({ scores }) =>
    scores.some(isSaving),
  );
  const table = useRef<HTMLTableElement>(null);
  // A removed or renamed row takes its focused button with it.
  useEffect(() => focusIfLost(table.current));

  return (
    <Card>
      {board.kind === 'named' && (
        <Choice
          label={text.period}
          value={period}
          options={PERIODS.map((each) => [each, text.periods[each]])}
          onChange={(chosen) => setShown({ typed, period: chosen, offset: 0 })}
        />
      )}
      <div
        className={styles.bar}
        data-few={(!typed && (page?.players ?? 0) <= FEW_PLAYERS) || undefined}
      >
        <SearchField
          label={text.search}
          value={typed}
          onChange={({ target }) => setShown({ typed: target.value, period, offset: 0 })}
        />
        {page && <Pager page={page} onTurn={(to) => setShown({ typed, period, offset: to })} />}
      </div>

      {page ? (
        <RankingTable
          ref={table}
          label={text.ranking}
          rule={board.rule}
          page={page}
          isBusy={isBusy}
          {...(period === 'all' && actions)}
        />
      ) : (
        !problem && <Loading />
      )}
      {/* An edit or a removal is of the player's whole record, which a period does not show. */}
      {period !== 'all' && actions.onEdit && page && page.rows.length > 0 && (
        <p className="muted">{text.editInAllTime}</p>
      )}
      {page?.rows.length === 0 && (
        <p className={styles.empty} role="status">
          {page.players === 0 ? text.empty[period] : text.noMatch}
        </p>
      )}
    </Card>
  );
}

function Pager({
  page,
  onTurn,
}: {
  page: StandingsPage;
  onTurn: (offset: number) => void;
}): ReactNode {
  const { scores: text } = useMessages('scores');
  const { rows, offset, matches } = page;
  const isLast = offset + PAGE_SIZE >= matches;
  return (
    <div className={styles.pager}>
      <p className="muted" role="status">
        {rows.length > 0 && text.range(offset + 1, offset + rows.length, matches)}
      </p>
      {matches > PAGE_SIZE && (
        <>
          <IconButton
            icon="back"
            label={text.previousPage}
            aria-disabled={offset === 0}
            onClick={() => onTurn(Math.max(0, offset - PAGE_SIZE))}
          />
          <IconButton
            icon="forward"
            label={text.nextPage}
            aria-disabled={isLast}
            onClick={() => onTurn(isLast ? offset : offset + PAGE_SIZE)}
          />
        </>
      )}
    </div>
  );
}
