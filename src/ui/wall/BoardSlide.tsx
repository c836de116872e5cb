import type { ReactNode } from 'react';
import type { SlideOf } from '../../state/wall/contents.ts';
import { useMessages } from '../services.ts';
import { SlideTitle } from './SlideTitle.tsx';
import { WallRanking } from './WallRanking.tsx';
import { useGlow } from '../scores/useGlow.ts';
import { boardTitle, valueText } from '../scores/wording.ts';
import styles from './WallDisplay.module.css';

/** A board's title and its top ten, as two cells of the wall's grid. */
export function BoardSlide({ slide }: { slide: SlideOf<'board'> }): ReactNode {
  const words = useMessages();
  const text = words.wall;
  const { scores } = words;
  const { board, period, rows, players } = slide;
  const glowOf = useGlow(slide);

  return (
    <>
      <SlideTitle kind={text.kinds[board.rule]} title={boardTitle(board, words)}>
        {board.kind === 'named' && <strong>{scores.periods[period]}</strong>}
        {players > 0 && text.players(players)}
      </SlideTitle>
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
