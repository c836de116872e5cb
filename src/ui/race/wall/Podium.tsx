import type { ReactNode } from 'react';
import type { RaceView } from '../../../protocol/race.ts';
import { useMessages } from '../../services.ts';
import { Confetti } from '../../controls/Confetti.tsx';
import { FittedName } from './FittedName.tsx';
import styles from './Podium.module.css';

export function Podium({ race }: { race: RaceView }): ReactNode {
  const { race: text, game, format } = useMessages();
  const top = race.racers.slice(0, 3).filter(({ life }) => life.words > 0);
  const isFinal = race.phase === 'final' && !race.isTakenBack;
  const status = race.isTakenBack
    ? text.results.takenBack
    : text.phases[isFinal ? 'final' : 'closing'];

  return (
    <div className={styles.podium}>
      {isFinal && top.length > 0 && <Confetti />}
      <h2>{text.podium}</h2>
      <p role="status">{status}</p>
      <ol aria-label={text.podium}>
        {top.map(({ name, rank, life, tieBrokenAt }) => (
          <li key={name}>
            <FittedName name={name} />
            <div>
              <b>{format.number(rank)}</b>
              {game.words(life.words)}
              {tieBrokenAt !== null && <small>{text.reachedIn(format.seconds(tieBrokenAt))}</small>}
            </div>
          </li>
        ))}
      </ol>
      {top.some(({ tieBrokenAt }) => tieBrokenAt !== null) && <p>{text.tieRule}</p>}
    </div>
  );
}
