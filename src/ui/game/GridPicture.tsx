import { useId, type ReactNode } from 'react';
import { CELLS, SIDE, type Path } from '../../domain/game/grid.ts';
import styles from './GridPicture.module.css';
import { lineThrough } from './lineThrough.ts';

interface Props {
  readonly letters: readonly string[];
  readonly path: Path;
  readonly label: string;
  readonly columns?: number;
  /** The ring travels along the path, as a finger would. */
  readonly moves?: boolean;
}

/** Drawn large and scaled down, since browsers shape text badly at sizes below a pixel. */
const CELL = 40;

/** A grid to look at, with one path traced on it and a ring where it starts. */
export function GridPicture({ letters, path, label, columns = SIDE, moves }: Props): ReactNode {
  const maskId = useId();
  const line = { d: lineThrough(path, columns, CELL), pathLength: 1 };
  const write = (cells: Path): ReactNode =>
    cells.map((cell) => (
      <text
        key={cell}
        x={((cell % columns) + 0.5) * CELL}
        y={(Math.floor(cell / columns) + 0.5) * CELL}
      >
        {letters[cell]}
      </text>
    ));

  return (
    <svg
      viewBox={`0 0 ${columns * CELL} ${(letters.length / columns) * CELL}`}
      className={moves ? styles.moving : styles.picture}
      role="img"
      aria-label={label}
    >
      {write(CELLS.slice(0, letters.length))}
      <path {...line} className={styles.line} />
      {/* The path's letters again, dark, wherever the line has reached. */}
      <mask id={maskId} maskUnits="userSpaceOnUse">
        <path {...line} className={styles.line} style={{ stroke: 'white' }} />
      </mask>
      <g mask={`url(#${maskId})`} className={styles.traced}>
        {write(path)}
      </g>
      <circle r={CELL * 0.45} className={styles.ring} style={{ offsetPath: `path('${line.d}')` }} />
    </svg>
  );
}
