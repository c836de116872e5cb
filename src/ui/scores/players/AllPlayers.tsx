import { useState, type ReactNode } from 'react';
import { createLastBoardStore } from '../../../state/scores/lastBoard.ts';
import { SearchField } from '../../controls/Field.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Card } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { PageHeading } from '../../controls/PageHeading.tsx';
import { playerAddress, scoresAddress } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useView } from '../../useView.ts';
import barStyles from '../Leaderboard.module.css';
import { Pager } from '../Pager.tsx';
import { useDebounced } from '../useDebounced.ts';
import styles from './Players.module.css';

const PAGE_SIZE = 60;

/** The attendant's way to a player who is on no board, such as a banned one. */
export function AllPlayers(): ReactNode {
  const { scores, players: text } = useMessages();
  const lastBoard = useServices().feature(createLastBoardStore).getState();
  const [{ typed, offset }, setShown] = useState({ typed: '', offset: 0 });
  const search = useDebounced(typed.trim()) || undefined;
  const { latest: page, problem } = useView({
    view: 'all-players',
    search,
    offset,
    limit: PAGE_SIZE,
  });

  return (
    <>
      <PageHeading title={scores.allPlayers} back={scoresAddress(lastBoard)} />
      {problem === 'not-allowed' ? (
        <HallNotice problem={problem} />
      ) : (
        <Card>
          <div className={barStyles.bar}>
            <SearchField
              label={scores.search}
              value={typed}
              onChange={({ target }) => setShown({ typed: target.value, offset: 0 })}
            />
            {page && (
              <Pager
                page={page}
                size={PAGE_SIZE}
                describe={scores.range}
                onTurn={(to) => setShown({ typed, offset: to })}
              />
            )}
          </div>
          {!page && !problem && <Loading />}
          {page?.matches === 0 && (
            <p className="muted" role="status">
              {text.noMatch}
            </p>
          )}
          <ul className={styles.names} aria-label={scores.allPlayers}>
            {page?.rows.map(({ id, name, isBanned, hasScores }) => (
              <li key={id}>
                <a href={playerAddress(id)}>
                  <bdi translate="no">{name}</bdi>
                </a>
                {(isBanned || !hasScores) && (
                  <span className="muted">{isBanned ? text.bannedMark : text.noScoresMark}</span>
                )}
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
