import type { ReactNode } from 'react';
import { SIDE, type Path } from '../../domain/game/grid.ts';
import styles from './BoardPicture.module.css';
import { lineThrough } from './lineThrough.ts';

interface Props {
  readonly letters: readonly string[];
  readonly path: Path;
  readonly columns?: number;
  /** Without one, the picture is decoration. */
  readonly label?: string;
}

/** Drawn large and scaled down, since browsers shape text badly at sizes below a pixel. */
const CELL = 40;

/** A board to look at, with one path traced on it. */
export function BoardPicture({ letters, path, columns = SIDE, label }: Props): ReactNode {
  return (
    <svg
      viewBox={`0 0 ${columns * CELL} ${(letters.length / columns) * CELL}`}
      className={styles.picture}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={lineThrough(path, columns)} transform={`scale(${CELL})`} />
      {letters.map((letter, cell) => (
        <text
          key={cell}
          x={((cell % columns) + 0.5) * CELL}
          y={(Math.floor(cell / columns) + 0.5) * CELL}
          className={path.includes(cell) ? styles.traced : undefined}
        >
          {letter}
        </text>
      ))}
    </svg>
  );
}
