import type { ReactNode } from 'react';
import { boardResults, type BoardResult } from '../../../domain/leagues/standings.ts';
import { boardsOfLeague, type Hall } from '../../../domain/scores/hall.ts';
import type { LeaguePage } from '../../../ledger/leagueViews.ts';
import { scoresAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { RankAndName } from '../RankAndName.tsx';
import { useOwnPlayer } from '../useOwnPlayer.ts';
import { boardName } from '../wording.ts';
import styles from './League.module.css';

/** The table scrolls sideways past its machines, while each player's name stays in view. */
export function LeagueTable({ hall, page }: { hall: Hall; page: LeaguePage }): ReactNode {
  const { league, rows } = page;
  const boards = boardsOfLeague(hall, league);
  const words = useMessages('scores');
  const { leagues: text, format } = useMessages('leagues');
  const own = useOwnPlayer();

  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={text.standings}>
        <thead>
          <tr>
            <th>{words.scores.headers.rank}</th>
            <th>{words.scores.headers.name}</th>
            <th>{words.scores.points}</th>
            {boards.map((board) => (
              <th key={board.id}>
                <a href={scoresAddress(board.id)}>
                  <bdi>{boardName(board, words)}</bdi>
                </a>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, player, name, points, ranks }) => (
            <tr key={player} aria-current={player === own || undefined}>
              <RankAndName rank={rank} player={player} name={name} />
              <td>{format.number(points)}</td>
              {boardResults(league, ranks).map((result, column) => (
                <td key={boards[column]?.id}>{result ? <Result {...result} /> : '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Result({ rank, points, counts }: BoardResult): ReactNode {
  const { leagues: text, format } = useMessages('leagues');
  return (
    <>
      {counts ? (
        format.number(points)
      ) : (
        <s title={text.doesNotCount}>
          {format.number(points)}
          <span className="visually-hidden"> ({text.doesNotCount})</span>
        </s>
      )}{' '}
      <small>{text.place(rank)}</small>
    </>
  );
}
