import type { CSSProperties, ReactNode } from 'react';
import type { Cell } from '../../../domain/game/grid.ts';
import type { PaperGrid } from '../../../domain/game/worksheet/grid.ts';
import { useMessages } from '../../services.ts';
import { letterScale } from '../drawing.ts';
import styles from './Worksheet.module.css';

/** The answers are drawn with strokes, which print even where the browser leaves backgrounds out. */
export function PrintedGrid({ grid, isKey }: { grid: PaperGrid; isKey?: boolean }): ReactNode {
  const { ownWords: text } = useMessages();
  const { size, letters, paths } = grid;
  const rows = Array.from({ length: size }, (_, row) =>
    letters.slice(row * size, (row + 1) * size),
  );
  const centreOf = (cell: Cell): string =>
    `${(cell % size) + 0.5},${Math.floor(cell / size) + 0.5}`;
  const style: CSSProperties & { '--size': number } = { '--size': size };

  return (
    <div className={styles.grid} style={style} dir="ltr" translate="no">
      {isKey && (
        <svg viewBox={`0 0 ${size} ${size}`} aria-hidden>
          {paths.map((path, place) => (
            <g key={place}>
              <polyline points={path.map(centreOf).join(' ')} />
              <polyline points={path.map(centreOf).join(' ')} />
            </g>
          ))}
        </svg>
      )}
      <table aria-label={isKey ? text.sheet.key : text.grid}>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((letter, column) => (
                <td key={column} style={{ fontSize: `${letterScale(letter)}em` }}>
                  {letter}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
