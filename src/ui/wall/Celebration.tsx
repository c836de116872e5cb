import type { ReactNode } from 'react';
import type { NewRecord } from '../../state/wall/watchSlides.ts';
import { useMessages } from '../services.ts';
import { Confetti } from '../controls/Confetti.tsx';
import { lengthOf } from './lengthOf.ts';
import { boardTitle, valueText } from '../scores/wording.ts';
import styles from './Celebration.module.css';

export function Celebration({ record }: { record: NewRecord }): ReactNode {
  const words = useMessages('scores');
  const { wall: text } = useMessages('wall');
  const { slide, leader, beaten } = record;
  const { rule } = slide.board;
  const value = valueText(rule, leader.value, words);

  return (
    <div className={styles.celebration} role="alert">
      <Confetti />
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
