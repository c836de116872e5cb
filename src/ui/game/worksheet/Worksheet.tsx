import type { ReactNode } from 'react';
import { SIDE } from '../../../domain/game/grid.ts';
import type { Puzzle } from '../../../domain/game/puzzle/deal.ts';
import type { PuzzleGrid } from '../../../domain/game/puzzle/layout.ts';
import { useMessages } from '../../services.ts';
import { letterScale, lineThrough } from '../drawing.ts';
import { CELL, centreOf } from '../over/GridPicture.tsx';
import styles from './Worksheet.module.css';

interface Props {
  readonly title: string;
  readonly puzzle: Puzzle;
  readonly isStraight: boolean;
}

/** A page for each grid, and after them a page with the answers to each. */
export function Worksheet({ title, puzzle: { grids }, isStraight }: Props): ReactNode {
  const { format, puzzle } = useMessages();
  const text = useMessages().ownWords.sheet;

  function page(grid: PuzzleGrid, index: number, isKey: boolean): ReactNode {
    const hasClues = grid.words.some(({ clue }) => clue);
    return (
      <section key={index} className={styles.page}>
        {!isKey && (
          <p className={styles.name}>
            {text.name} <i /> {text.date} <i />
          </p>
        )}
        <h2>
          {isKey && `${text.key}: `}
          <bdi>{title}</bdi>
          {grids.length > 1 && <small> · {puzzle.gridOf(index + 1, grids.length)}</small>}
        </h2>
        {!isKey && (
          <p>
            {hasClues ? text.solveClues : text.findWords} {isStraight ? text.straight : text.bent}
          </p>
        )}
        <PrintedGrid grid={grid} isKey={isKey} />
        <ol className={styles.words} translate="no">
          {grid.words.map(({ place, shown, clue, word }, number) => (
            <li key={place}>
              <span>{format.number(number + 1)}.</span>
              <span>
                {(isKey || !clue) && <b dir="auto">{shown}</b>}
                {isKey && clue && ' – '}
                <bdi>{clue}</bdi>
                {!isKey && clue && (
                  <>
                    {' '}
                    ({format.number(word.length)}) <i />
                  </>
                )}
              </span>
            </li>
          ))}
        </ol>
      </section>
    );
  }

  return (
    <div className={styles.paper}>
      {grids.map((grid, index) => page(grid, index, false))}
      {grids.map((grid, index) => page(grid, index, true))}
    </div>
  );
}

/** The grid is drawn with strokes and fills, which print even where the browser leaves backgrounds out. */
function PrintedGrid({ grid, isKey }: { grid: PuzzleGrid; isKey: boolean }): ReactNode {
  const { format } = useMessages();
  const size = SIDE * CELL;
  const answers = isKey ? grid.words : [];
  const rules = Array.from(
    { length: SIDE + 1 },
    (_, line) => `M0 ${line * CELL}h${size}M${line * CELL} 0v${size}`,
  );
  return (
    <svg viewBox={`-2 -2 ${size + 4} ${size + 4}`} className={styles.grid}>
      <path d={rules.join('')} className={styles.rules} />
      {answers.map(({ place, path }) => (
        <g key={place} className={styles.answer}>
          <path d={lineThrough(path, CELL)} />
          <path d={lineThrough(path, CELL)} />
        </g>
      ))}
      {grid.letters.map((letter, cell) => (
        <text key={cell} {...centreOf(cell)} fontSize={23 * letterScale(letter)}>
          {letter}
        </text>
      ))}
      {answers.map(({ place, path: [first = 0] }, number) => {
        const { x, y } = centreOf(first);
        return (
          <g key={place} className={styles.number} transform={`translate(${x - 14} ${y - 14})`}>
            <circle r="6.5" />
            <text>{format.number(number + 1)}</text>
          </g>
        );
      })}
    </svg>
  );
}
