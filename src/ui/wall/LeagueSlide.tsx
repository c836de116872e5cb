import type { ReactNode } from 'react';
import type { SlideOf } from '../../state/wall/contents.ts';
import { progressText } from '../scores/leagues/progress.ts';
import { useMessages } from '../services.ts';
import { SlideTitle } from './SlideTitle.tsx';
import { WallRanking } from './WallRanking.tsx';
import styles from './WallDisplay.module.css';

/** A league's top ten. A league ends at 05:00, when nobody looks, so the title then goes to its champion. */
export function LeagueSlide({ slide }: { slide: SlideOf<'league'> }): ReactNode {
  const { scores, format, wall: text } = useMessages();
  const words = useMessages();
  const { leagues } = words;
  const { league, status, leaders, rows, players, today } = slide;

  return (
    <>
      {status === 'finished' ? (
        <SlideTitle
          kind={leagues.champions(leaders.length)}
          title={format.list(leaders.map(({ name }) => name))}
        >
          <bdi className={styles.wonLeague}>{league.name}</bdi>
        </SlideTitle>
      ) : (
        <SlideTitle kind={text.league} title={league.name}>
          <strong>{status === 'closing' ? text.closing : progressText(slide, today, words)}</strong>
          {players > 0 && text.players(players)}
        </SlideTitle>
      )}
      <div className={styles.board}>
        <WallRanking
          label={leagues.standings}
          headers={{ ...scores.headers, value: text.points }}
          rows={rows.map(({ rank, name, points }) => ({
            rank,
            name,
            value: format.number(points),
          }))}
        />
        {rows.length === 0 && <p className={styles.empty}>{leagues.empty}</p>}
      </div>
    </>
  );
}
