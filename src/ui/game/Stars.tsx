import type { ReactNode } from 'react';
import { starsFor } from '../../domain/game/puzzle/progress.ts';
import { useMessages } from '../services.ts';
import styles from './Stars.module.css';

export function Stars({ hints }: { hints: number }): ReactNode {
  const stars = starsFor(hints);
  return (
    <span role="img" aria-label={useMessages().puzzle.stars(stars)} className={styles.stars}>
      {[1, 2, 3].map((star) => (
        <svg key={star} viewBox="0 0 24 24" data-won={star <= stars || undefined}>
          <path d="m12 2 3 6.6 7 .8-5.2 4.9 1.4 7.2L12 18l-6.2 3.5 1.4-7.2L2 9.4l7-.8z" />
        </svg>
      ))}
    </span>
  );
}
