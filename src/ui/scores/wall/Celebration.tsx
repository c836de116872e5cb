import type { ReactNode } from 'react';
import type { NewRecord } from '../../../state/wall/watchSlides.ts';
import { useMessages } from '../../services.ts';
import { lengthOf } from '../../wall/lengthOf.ts';
import { boardTitle, valueText } from '../wording.ts';
import styles from './Celebration.module.css';

/** Steps that share no factor with 100 scatter the pieces without a random number. */
const CONFETTI = Array.from({ length: 36 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  animationDelay: `${((piece * 53) % 100) * 24}ms`,
  animationDuration: `${2200 + ((piece * 71) % 100) * 12}ms`,
}));

export function Celebration({ record }: { record: NewRecord }): ReactNode {
  const words = useMessages('scores');
  const { wall: text } = useMessages('wall');
  const { slide, leader, beaten } = record;
  const { rule } = slide.board;
  const value = valueText(rule, leader.value, words);

  return (
    <div className={styles.celebration} role="alert">
      {CONFETTI.map((style) => (
        <i key={style.left} style={style} />
      ))}
      <div className={styles.card}>
        <h2>{text.records[slide.period]}</h2>
        <bdi translate="no" className={styles.name} style={lengthOf(leader.name)}>
          {leader.name}
        </bdi>
        <b style={lengthOf(value)}>{value}</b>
        <p>
          <bdi>{boardTitle(slide.board, words)}</bdi>
        </p>
        {beaten && <p>{text.beaten(valueText(rule, beaten.value, words))}</p>}
      </div>
    </div>
  );
}
