import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import {
  CELLS,
  rowOf,
  SIDE,
  step,
  type Cell,
  type Direction,
  type Path,
} from '../../../domain/game/grid.ts';
import type { TracingStore } from '../../../state/game/play.ts';
import { useMessages, usePreferences } from '../../services.ts';
import { letterScale, lineThrough } from '../drawing.ts';
import styles from './LetterGrid.module.css';
import { moveTabStop, paintSelection } from './paint.ts';
import { listenToPointer } from './pointer.ts';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const ROWS = CELLS.slice(0, SIDE).map((row) => CELLS.filter((cell) => rowOf(cell) === row));

interface Props {
  readonly store: TracingStore;
  readonly letters: readonly string[];
  readonly language: string | undefined;
  readonly hints: Path;
  /** How many hints have been taken. After each, the focus comes back to the grid. */
  readonly hintCount: number;
  /** The cells that are marked as a word's first. */
  readonly starts?: Path;
  /** What a screen reader says about a cell, after its letter. */
  readonly describe?: (cell: Cell) => string | undefined;
  /** What is drawn under the letters. */
  readonly children: ReactNode;
}

export function LetterGrid(props: Props): ReactNode {
  const { store, letters, language, hints, hintCount, starts, describe, children } = props;
  const { game: text } = useMessages();
  const { tapLetters, sound } = usePreferences();
  const { send } = store.getState();
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    return element.current ? paintSelection(store, cellsOf(element.current)) : undefined;
  }, [store]);

  useLayoutEffect(() => {
    return element.current ? listenToPointer(element.current, tapLetters, send) : undefined;
  }, [tapLetters, send]);

  // The focus comes to the grid when play begins, and back from the Hint and Sound buttons.
  useLayoutEffect(() => {
    element.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a change in either moves the focus
  }, [hintCount, sound]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const cells = cellsOf(event.currentTarget);
    const cursor = cells.findIndex((cell) => cell === event.target);
    const next = playKey(event, Math.max(0, cursor), store);
    if (next === undefined) return;
    event.preventDefault();
    cells[next]?.focus();
  }

  return (
    <div className={styles.frame}>
      {children}
      <div
        ref={element}
        role="grid"
        tabIndex={-1}
        aria-label={text.grid}
        aria-multiselectable
        className={styles.grid}
        translate="no"
        onFocus={({ currentTarget, target }) => moveTabStop(cellsOf(currentTarget), target)}
        onKeyDown={onKeyDown}
      >
        {ROWS.map((row) => (
          <div key={row[0]} role="row" lang={language}>
            {row.map((cell) => (
              <div
                key={cell}
                role="gridcell"
                aria-selected={false}
                // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- ARIA 1.3 allows it on any role
                aria-description={describe?.(cell)}
                tabIndex={cell === 0 ? 0 : -1}
                style={sizeOf(letters[cell] ?? '')}
                data-hint={hints.includes(cell) || undefined}
                data-start={starts?.includes(cell) || undefined}
              >
                {letters[cell]}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

/** A line under the letters of a path. Without a colour it is a wrong trace, which fades away. */
export function Trail({
  path,
  colour,
  isLit,
}: {
  path: Path;
  colour?: string | undefined;
  isLit?: boolean;
}): ReactNode {
  return (
    <div
      className={colour ? styles.trail : styles.miss}
      style={{ stroke: colour }}
      data-lit={isLit || undefined}
    >
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden>
        <path d={lineThrough(path)} />
      </svg>
    </div>
  );
}

function sizeOf(letter: string): { fontSize: string } | undefined {
  const scale = letterScale(letter);
  return scale < 1 ? { fontSize: `calc(var(--grid) * ${scale} / 16)` } : undefined;
}

function cellsOf(grid: HTMLElement): HTMLElement[] {
  return [...grid.querySelectorAll<HTMLElement>('[role="gridcell"]')];
}

/**
 * Plays a key that was pressed on the `cursor` cell, and returns the cell to focus next.
 * Undefined leaves the key to the browser.
 */
function playKey(press: KeyboardEvent, cursor: Cell, store: TracingStore): Cell | undefined {
  const { game, send } = store.getState();
  if (press.altKey || press.ctrlKey || press.metaKey) return undefined;
  if (press.key === ' ' || press.key === 'Enter') {
    send(press.key === ' ' ? { type: 'press', cell: cursor } : { type: 'release' });
    return cursor;
  }

  const direction = ARROWS[press.key];
  if (!direction) return undefined;
  const from = game?.selection.at(-1) ?? cursor;
  const cell = step(from, direction) ?? from;
  send({ type: 'enter', cells: [cell] });
  // During a selection the cursor stays on its end, even where the next cell is refused.
  return store.getState().game?.selection.at(-1) ?? cell;
}
