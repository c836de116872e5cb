import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { CELLS, rowOf, SIDE, type Cell } from '../../domain/game/grid.ts';
import { useMessages, usePreferences, useServices } from '../services.ts';
import { intentOf } from './keyboard.ts';
import styles from './LetterBoard.module.css';
import { paintSelection } from './paint.ts';
import { listenToPointer } from './pointer.ts';
import { useGame, useGameActions, useWordLanguage } from './useGame.ts';

const ROWS = CELLS.slice(0, SIDE).map((row) => CELLS.filter((cell) => rowOf(cell) === row));

export function LetterBoard({ echo }: { echo: RefObject<HTMLElement | null> }): ReactNode {
  const { game: text } = useMessages();
  const { game: store } = useServices();
  const { tapLetters, sound } = usePreferences();
  const { send } = useGameActions();
  const board = useGame((game) => game.board);
  const hinted = useGame((game) => game.hinted) ?? 0;
  const language = useWordLanguage();
  const [cursor, setCursor] = useState<Cell>(0);
  const grid = useRef<HTMLDivElement>(null);
  const line = useRef<SVGPathElement>(null);

  useEffect(() => {
    if (!grid.current || !line.current || !echo.current) return undefined;
    return paintSelection(store, cellsOf(grid.current), line.current, echo.current);
  }, [store, echo]);

  useLayoutEffect(() => {
    return grid.current ? listenToPointer(grid.current, tapLetters, send) : undefined;
  }, [tapLetters, send]);

  // The focus comes to the board when play begins, and back from the Hint and Sound buttons.
  useLayoutEffect(() => {
    if (grid.current) cellsOf(grid.current)[cursor]?.focus();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- they are reasons to run
  }, [cursor, hinted, sound]);

  // On a very short screen the header gives way to the board.
  useEffect(() => {
    grid.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  function onFocus({ currentTarget, target }: FocusEvent<HTMLElement>): void {
    setCursor(Math.max(0, cellsOf(currentTarget).indexOf(target)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const selection = store.getState().game?.selection ?? [];
    const intent = intentOf(event, cursor, selection);
    if (!intent) return;
    event.preventDefault();
    if (intent.event) send(intent.event);
    setCursor(intent.cursor);
  }

  const hints = board?.path.slice(0, hinted) ?? [];
  return (
    <div className={styles.board}>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} className={styles.line} aria-hidden>
        <path ref={line} />
      </svg>
      <div
        ref={grid}
        role="grid"
        tabIndex={-1}
        aria-label={text.board}
        aria-multiselectable
        className={styles.grid}
        translate="no"
        onFocus={onFocus}
        onKeyDown={onKeyDown}
      >
        {ROWS.map((row) => (
          <div key={row[0]} role="row" lang={language}>
            {row.map((cell) => (
              <div
                key={cell}
                role="gridcell"
                aria-selected={false}
                tabIndex={cell === cursor ? 0 : -1}
                data-hint={hints.includes(cell) || undefined}
              >
                {board?.letters[cell]}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function cellsOf(grid: HTMLElement): HTMLElement[] {
  return [...grid.querySelectorAll<HTMLElement>('[role="gridcell"]')];
}
