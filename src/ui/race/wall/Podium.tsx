import type { ReactNode } from 'react';
import type { RaceView } from '../../../protocol/race.ts';
import { Confetti } from '../../controls/Confetti.tsx';
import { useMessages } from '../../services.ts';
import styles from './Podium.module.css';

export function Podium({ race }: { race: RaceView }): ReactNode {
  const { race: text, game, format } = useMessages();
  const top = race.racers.slice(0, 3).filter(({ life }) => life.words > 0);
  const tied = race.racers.slice(3).filter(({ rank }) => rank === top[2]?.rank);
  const isFinal = race.phase === 'final' && !race.isTakenBack;
  const status = race.isTakenBack
    ? text.results.takenBack
    : isFinal
      ? text.phases.final
      : text.waitingFor(race.missing);

  return (
    <div className={styles.podium}>
      {isFinal && top.length > 0 && <Confetti />}
      <h2>{text.podium}</h2>
      <p role="status">{status}</p>
      <ol aria-label={text.podium}>
        {top.map(({ name, rank, life }) => (
          <li key={name} data-rank={rank}>
            <bdi ref={shrinkToParent} className={styles.name} translate="no">
              {name}
            </bdi>
            <div>
              <b>{format.number(rank)}</b>
              {game.words(life.words)}
            </div>
          </li>
        ))}
      </ol>
      {tied.length > 0 && (
        <p>
          {text.alsoInPlace(
            top[2]?.rank ?? 0,
            tied.map(({ name }) => name),
          )}
        </p>
      )}
    </div>
  );
}

/**
 * A name wraps only between its words, and shrinks if one of them is too wide.
 * It is measured, since a count of letters says little about the width of a Bengali word.
 */
function shrinkToParent(name: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const available = name.parentElement?.clientWidth ?? Infinity;
    name.style.transform = `scale(${Math.min(1, available / name.offsetWidth)})`;
  });
  observer.observe(name);
  return () => observer.disconnect();
}
