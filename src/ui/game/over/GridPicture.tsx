import type { ReactNode } from 'react';
import { columnOf, rowOf, SIDE, type Cell } from '../../../domain/game/grid.ts';
import type { Grid } from '../../../domain/game/hider.ts';
import { letterScale, lineThrough } from '../drawing.ts';
import styles from './GridPicture.module.css';

/** Drawn large and scaled down, since browsers shape text badly at sizes below a pixel. */
const CELL = 40;

function centreOf(cell: Cell): { x: number; y: number } {
  return { x: (columnOf(cell) + 0.5) * CELL, y: (rowOf(cell) + 0.5) * CELL };
}

/** A grid to look at, with its word traced and the first letter circled. */
export function GridPicture({ grid, label }: { grid: Grid; label: string }): ReactNode {
  const { letters, path } = grid;
  const start = centreOf(path[0] ?? 0);
  return (
    <svg
      viewBox={`0 0 ${SIDE * CELL} ${SIDE * CELL}`}
      className={styles.picture}
      role="img"
      aria-label={label}
    >
      <path d={lineThrough(path, CELL)} className={styles.line} />
      {letters.map((letter, cell) => (
        <text
          key={cell}
          {...centreOf(cell)}
          fontSize={22 * letterScale(letter)}
          className={path.includes(cell) ? styles.traced : undefined}
        >
          {letter}
        </text>
      ))}
      <circle cx={start.x} cy={start.y} r={CELL * 0.45} className={styles.ring} />
    </svg>
  );
}
