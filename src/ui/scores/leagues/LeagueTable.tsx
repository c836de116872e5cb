import { memo, type ReactNode } from 'react';
import type { League } from '../../../domain/leagues/league.ts';
import {
  boardResults,
  type BoardResult,
  type LeagueRow,
} from '../../../domain/leagues/standings.ts';
import { boardsOfLeague, type HallSettings } from '../../../domain/scores/settings.ts';
import type { LeaguePage } from '../../../domain/leagues/views.ts';
import { scoresAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { RankAndName } from '../RankAndName.tsx';
import { useOwnPlayer } from '../useOwnPlayer.ts';
import { boardName } from '../wording.ts';
import styles from './League.module.css';

/** The table scrolls sideways past its machines, while each player's name stays in view. */
export function LeagueTable({ hall, page }: { hall: HallSettings; page: LeaguePage }): ReactNode {
  const { league, rows } = page;
  const boards = boardsOfLeague(hall, league);
  const words = useMessages();
  const text = words.leagues;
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
          {rows.map((row) => (
            <PlayerRow key={row.player} row={row} league={league} isOwn={row.player === own} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface RowProps {
  readonly row: LeagueRow;
  readonly league: League;
  readonly isOwn: boolean;
}

/** Every page comes as new objects, so rows are compared as text. A score leaves most of them as they were. */
const PlayerRow = memo(
  function PlayerRow({ row, league, isOwn }: RowProps): ReactNode {
    const { format } = useMessages();
    return (
      <tr aria-current={isOwn || undefined}>
        <RankAndName {...row} />
        <td>{format.number(row.points)}</td>
        {boardResults(league, row).map((result, column) => (
          <td key={column}>{result ? <Result {...result} /> : '–'}</td>
        ))}
      </tr>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

function Result({ rank, points, counts }: BoardResult): ReactNode {
  const { leagues: text, format } = useMessages();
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
