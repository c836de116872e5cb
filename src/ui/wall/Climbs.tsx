import type { ReactNode } from 'react';
import type { Climb } from '../../domain/scores/views/news.ts';
import { boardName } from '../scores/wording.ts';
import { useMessages } from '../services.ts';
import styles from './Climbs.module.css';

/** One line of the latest climbs, newest first. It shows as many as fit. */
export function Climbs({ climbs }: { climbs: readonly Climb[] }): ReactNode {
  const words = useMessages();
  const text = words.wall;
  if (climbs.length === 0) return null;

  return (
    <div className={styles.climbs} role="group" aria-label={text.climbs}>
      {climbs.map(({ entry, name, board, from, to }) => (
        <p key={entry}>
          <bdi translate="no" className={styles.name}>
            {name}
          </bdi>
          <span>{from === undefined ? text.entered(to) : text.climbed(from, to)}</span>
          <bdi>{boardName(board, words)}</bdi>
        </p>
      ))}
    </div>
  );
}
