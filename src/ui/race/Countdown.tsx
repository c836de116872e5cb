import type { ReactNode } from 'react';
import { COUNTDOWN_MS } from '../../domain/race/race.ts';
import type { RaceSummary } from '../../protocol/race.ts';
import { useMessages } from '../services.ts';
import styles from './Countdown.module.css';
import { useRaceTime } from './useRaceTime.ts';

/** The seconds until the start. They grow with the type size of the parent. */
export function Countdown({ race }: { race: RaceSummary }): ReactNode {
  const { race: text, format } = useMessages();
  const left = Math.ceil(Math.min(COUNTDOWN_MS, -useRaceTime(race, 50)) / 1000);
  return (
    <div className={styles.countdown}>
      <p>{text.getReady}</p>
      <div role="timer" aria-live="assertive">
        <b key={Math.max(0, left)}>{left > 0 ? format.number(left) : text.go}</b>
      </div>
    </div>
  );
}
