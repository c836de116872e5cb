import type { ReactNode } from 'react';
import type { SlideOf } from '../../state/wall/contents.ts';
import { boardName, colourOf, valueText } from '../scores/wording.ts';
import { useMessages } from '../services.ts';
import { lengthOf } from '../controls/lengthOf.ts';
import { SlideTitle } from './SlideTitle.tsx';
import styles from './LeadersSlide.module.css';

/** Each machine with its leader. The fewer they are, the larger they are set. */
export function LeadersSlide({ slide: { machines } }: { slide: SlideOf<'leaders'> }): ReactNode {
  const words = useMessages();
  const { wall: text, leagues } = words;
  const size = machines.length <= 5 ? 'large' : machines.length <= 12 ? 'medium' : 'small';

  return (
    <>
      <SlideTitle kind={text.everyMachine} title={text.leaders}>
        <strong>{words.scores.periods[machines[0]?.period ?? 'all']}</strong>
      </SlideTitle>
      <ul className={styles.leaders} data-size={size} aria-label={text.leaders}>
        {machines.map(({ board, rows: [leader] }) => {
          const value = leader ? valueText(board.rule, leader.value, words) : '';
          return (
            <li key={board.id} style={colourOf(board)}>
              <bdi className={styles.machine}>{boardName(board, words)}</bdi>
              {leader ? (
                <p style={lengthOf(`${leader.name} ${value}`)}>
                  <bdi translate="no">{leader.name}</bdi>
                  <b style={lengthOf(value)}>{value}</b>
                </p>
              ) : (
                <span className={styles.vacant}>{leagues.noLeader}</span>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
