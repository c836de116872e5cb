import type { ReactNode } from 'react';
import type { RaceView } from '../../../protocol/race.ts';
import { useMessages } from '../../services.ts';
import { Confetti } from '../../wall/Confetti.tsx';
import { lengthOf } from '../../wall/lengthOf.ts';
import styles from './Podium.module.css';

export function Podium({ race }: { race: RaceView }): ReactNode {
  const { race: text, game, format } = useMessages('race');
  const top = race.racers.slice(0, 3).filter(({ life }) => life.words > 0);
  const isFinal = race.phase === 'final';

  return (
    <div className={styles.podium}>
      {isFinal && top.length > 0 && <Confetti />}
      <h2>{text.podium}</h2>
      <p role="status">{isFinal ? text.phases.final : text.phases.closing}</p>
      <ol aria-label={text.podium}>
        {top.map(({ name, rank, life }) => (
          <li key={name} style={lengthOf(name)}>
            <bdi translate="no">{name}</bdi>
            <div>
              <b>{format.number(rank)}</b>
              {game.words(life.words)}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
