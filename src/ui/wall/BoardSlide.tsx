import type { ReactNode } from 'react';
import type { FilledSlide } from '../../state/wall/watchSlides.ts';
import { useMessages } from '../services.ts';
import { lengthOf } from './lengthOf.ts';
import { WallRanking } from './WallRanking.tsx';
import { useGlow } from '../scores/useGlow.ts';
import { boardTitle, valueText } from '../scores/wording.ts';
import styles from './WallDisplay.module.css';

/** A board's title and its top ten, as two cells of the wall's grid. */
export function BoardSlide({ slide }: { slide: FilledSlide }): ReactNode {
  const words = useMessages('scores');
  const { wall: text } = useMessages('wall');
  const { scores } = words;
  const { board, period, rows, players } = slide;
  const title = boardTitle(board, words);
  const glowOf = useGlow(slide);

  return (
    <>
      <div className={styles.title}>
        <p>{text.kinds[board.rule]}</p>
        <h2 style={lengthOf(title)}>
          <bdi>{title}</bdi>
        </h2>
        <p>
          {board.kind === 'named' && <strong>{scores.periods[period]}</strong>}
          {players > 0 && text.players(players)}
        </p>
      </div>
      <div className={styles.board}>
        <WallRanking
          label={scores.ranking}
          headers={{
            ...scores.headers,
            value: board.rule === 'fastest' ? scores.time : scores.headers.score,
          }}
          rows={rows.map(({ rank, name, value }) => ({
            rank,
            name,
            value: valueText(board.rule, value, words),
            glow: glowOf(name),
          }))}
        />
        {rows.length === 0 && <p className={styles.empty}>{scores.empty[period]}</p>}
      </div>
    </>
  );
}
