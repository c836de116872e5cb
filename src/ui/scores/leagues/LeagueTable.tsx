import { memo, type ReactNode } from 'react';
import type { League } from '../../../domain/leagues/league.ts';
import { resultsOf, type ColumnResult, type LeagueRow } from '../../../domain/leagues/rows.ts';
import type { LeaguePage } from '../../../domain/leagues/views.ts';
import { boardsOfLeague, type HallSettings } from '../../../domain/scores/settings.ts';
import { leagueAddress } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { RankAndName } from '../RankingTable.tsx';
import { useOwnPlayer } from '../useOwnPlayer.ts';
import { boardName } from '../wording.ts';
import styles from './League.module.css';
import { roundName } from './wording.ts';

/** The table scrolls sideways past its boards or rounds, while each player's name stays in view. */
export function LeagueTable({ hall, page }: { hall: HallSettings; page: LeaguePage }): ReactNode {
  const { league, rows, rounds, round, offset, cut } = page;
  const words = useMessages();
  const own = useOwnPlayer();
  const boards = boardsOfLeague(hall, league).filter(
    ({ id }) => round?.boards.includes(id) ?? true,
  );
  const columns =
    rounds?.map((each) => [roundName(each, words), leagueAddress(league.id, each.day)]) ??
    boards.map((board) => [
      boardName(board, words),
      leagueAddress(league.id, round?.day ?? league.days.first, board.id),
    ]);
  const best = rounds ? (league.season?.roundsThatCount ?? null) : league.boardsThatCount;
  const finalColumn = rounds?.findIndex(({ number }) => number === null);

  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={words.leagues.standings}>
        <thead>
          <tr>
            <th>{words.scores.headers.rank}</th>
            <th>{words.scores.headers.name}</th>
            <th>{words.scores.points}</th>
            {columns.map(([name, address]) => (
              <th key={address}>
                <a href={address}>
                  <bdi>{name}</bdi>
                </a>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <PlayerRow
              key={row.player}
              {...{ row, league, best, finalColumn }}
              isOwn={row.player === own}
              isLastFinalist={offset + index + 1 === cut}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface RowProps {
  readonly row: LeagueRow;
  readonly league: League;
  /** How many columns count. */
  readonly best: number | null;
  /** The final has places, and no points. */
  readonly finalColumn: number | undefined;
  readonly isOwn: boolean;
  readonly isLastFinalist: boolean;
}

/** Every page comes as new objects, so rows are compared as text. A score leaves most of them as they were. */
const PlayerRow = memo(
  function PlayerRow({
    row,
    league,
    best,
    finalColumn,
    isOwn,
    isLastFinalist,
  }: RowProps): ReactNode {
    const { leagues: text, format } = useMessages();
    return (
      <tr
        aria-current={isOwn || undefined}
        data-cut={isLastFinalist || undefined}
        title={isLastFinalist ? text.cut : undefined}
      >
        <RankAndName {...row} />
        <td>{format.number(row.points, 2)}</td>
        {resultsOf(league, row, best).map((result, column) => (
          <td key={column}>
            {result && column !== finalColumn && <Points {...result} />}{' '}
            <small>{result ? text.place(result.rank) : '–'}</small>
          </td>
        ))}
      </tr>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

function Points({ points, counts }: ColumnResult): ReactNode {
  const { leagues: text, format } = useMessages();
  if (counts) return format.number(points, 2);
  return (
    <s title={text.doesNotCount}>
      {format.number(points, 2)}
      <span className="visually-hidden"> ({text.doesNotCount})</span>
    </s>
  );
}
