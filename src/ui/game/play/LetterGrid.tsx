import {
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { CELLS, rowOf, SIDE, type Cell } from '../../../domain/game/grid.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import { useMessages, usePreferences } from '../../services.ts';
import { lineThrough } from '../lineThrough.ts';
import { useGame, useWordLanguage } from '../useGame.ts';
import { intentOf } from './keyboard.ts';
import styles from './LetterGrid.module.css';
import { paintSelection } from './paint.ts';
import { listenToPointer } from './pointer.ts';

const ROWS = CELLS.slice(0, SIDE).map((row) => CELLS.filter((cell) => rowOf(cell) === row));

interface Props {
  readonly store: PlayStore;
  /** Where the letters selected so far are written. */
  readonly echo: RefObject<HTMLElement | null>;
}

export function LetterGrid({ store, echo }: Props): ReactNode {
  const { game: text } = useMessages();
  const { tapLetters, sound } = usePreferences();
  const { send } = store.getState();
  const grid = useGame(store, (game) => game.grid);
  const hinted = useGame(store, (game) => game.hinted) ?? 0;
  const language = useWordLanguage(store);
  const [cursor, setCursor] = useState<Cell>(0);
  const element = useRef<HTMLDivElement>(null);
  const line = useRef<SVGPathElement>(null);

  useEffect(() => {
    if (!element.current || !line.current || !echo.current) return undefined;
    return paintSelection(store, cellsOf(element.current), line.current, echo.current);
  }, [store, echo]);

  useLayoutEffect(() => {
    return element.current ? listenToPointer(element.current, tapLetters, send) : undefined;
  }, [tapLetters, send]);

  // The focus comes to the grid when play begins, and back from the Hint and Sound buttons.
  useLayoutEffect(() => {
    if (element.current) cellsOf(element.current)[cursor]?.focus();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- they are reasons to run
  }, [cursor, hinted, sound]);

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

  const hints = grid?.path.slice(0, hinted) ?? [];
  return (
    <div className={styles.frame}>
      <Afterglow store={store} />
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} className={styles.line} aria-hidden>
        <path ref={line} />
      </svg>
      <div
        ref={element}
        role="grid"
        tabIndex={-1}
        aria-label={text.grid}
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
                {grid?.letters[cell]}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

/** The checked path fades out, green or red, under letters that can already be played. */
function Afterglow({ store }: Pick<Props, 'store'>): ReactNode {
  // Deferred, so that the next grid does not wait for it.
  const verdict = useDeferredValue(useGame(store, (game) => game.verdict));
  if (!verdict) return null;
  return (
    <div key={verdict.move} className={styles.afterglow} data-verdict={verdict.kind}>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} className={styles.line} aria-hidden>
        <path d={lineThrough(verdict.path)} />
      </svg>
    </div>
  );
}

function cellsOf(grid: HTMLElement): HTMLElement[] {
  return [...grid.querySelectorAll<HTMLElement>('[role="gridcell"]')];
}
