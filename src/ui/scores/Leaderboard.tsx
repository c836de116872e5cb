import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Board } from '../../domain/scores/settings.ts';
import { PERIODS, type Period } from '../../domain/scores/periods.ts';
import { createOutbox, isSaving } from '../../state/scores/outbox.ts';
import { Choice } from '../controls/Choice.tsx';
import { SearchField } from '../controls/Field.tsx';
import { focusIfLost } from '../controls/focus.ts';
import { Card } from '../controls/Layout.tsx';
import { Loading } from '../controls/Loading.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import styles from './Leaderboard.module.css';
import { Pager } from './Pager.tsx';
import { RankingTable } from './RankingTable.tsx';
import { useDebounced } from './useDebounced.ts';

const PAGE_SIZE = 25;

/** On a phone, a search among so few would only push them off the screen. */
const FEW_PLAYERS = 10;

export function Leaderboard({
  board,
  onRemove,
}: {
  board: Board;
  onRemove: ((name: string) => void) | undefined;
}): ReactNode {
  const { scores: text } = useMessages();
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
        {page && (
          <Pager
            page={page}
            size={PAGE_SIZE}
            describe={text.range}
            onTurn={(to) => setShown({ typed, period, offset: to })}
          />
        )}
      </div>

      {page ? (
        <RankingTable
          ref={table}
          label={text.ranking}
          rule={board.rule}
          page={page}
          isBusy={isBusy}
          onRemove={period === 'all' ? onRemove : undefined}
        />
      ) : (
        !problem && <Loading />
      )}
      {/* A removal takes all of a player's scores on the board, which a period does not show. */}
      {period !== 'all' && onRemove && page && page.rows.length > 0 && (
        <p className="muted">{text.removeInAllTime}</p>
      )}
      {page?.rows.length === 0 && (
        <p className={styles.empty} role="status">
          {page.players === 0 ? text.empty[period] : text.noMatch}
        </p>
      )}
    </Card>
  );
}
