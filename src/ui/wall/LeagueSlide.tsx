import type { ReactNode } from 'react';
import type { SlideOf } from '../../state/wall/contents.ts';
import { leaderNames, progressText, roundName } from '../scores/leagues/wording.ts';
import { useMessages } from '../services.ts';
import { SlideTitle } from './SlideTitle.tsx';
import { WallRanking } from './WallRanking.tsx';
import styles from './WallDisplay.module.css';

/** The top ten of a league, or of a season's round. Once the league is over, the title goes to its champion. */
export function LeagueSlide({ slide }: { slide: SlideOf<'league'> }): ReactNode {
  const words = useMessages();
  const { scores, format, leagues, wall: text } = words;
  const { league, status, leaders, rows, matches, today, round } = slide;
  const progress = status === 'closing' ? text.closing : progressText(slide, today, words);

  return (
    <>
      {status === 'finished' ? (
        <SlideTitle kind={leagues.champions(leaders.length)} title={leaderNames(slide, words)}>
          <bdi className={styles.wonLeague}>{league.name}</bdi>
        </SlideTitle>
      ) : (
        <SlideTitle kind={league.season ? leagues.form.season : text.league} title={league.name}>
          <strong>{round ? roundName(round, words) : progress}</strong>
          {matches > 0 && text.players(matches)}
        </SlideTitle>
      )}
      <div className={styles.board}>
        <WallRanking
          label={leagues.standings}
          headers={{ ...scores.headers, value: text.points }}
          rows={rows.map(({ rank, name, points }) => ({
            rank,
            name,
            value: format.number(points, 2),
          }))}
        />
        {rows.length === 0 && <p className={styles.empty}>{leagues.empty}</p>}
      </div>
    </>
  );
}
