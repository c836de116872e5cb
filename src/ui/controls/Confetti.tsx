import type { ReactNode } from 'react';
import styles from './Confetti.module.css';

/** Steps that share no factor with 100 scatter the pieces without a random number. */
const CONFETTI = Array.from({ length: 36 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  animationDelay: `${((piece * 53) % 100) * 24}ms`,
  animationDuration: `${2200 + ((piece * 71) % 100) * 12}ms`,
}));

/** Falls over the whole screen. */
export function Confetti(): ReactNode {
  return (
    <div className={styles.confetti}>
      {CONFETTI.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
