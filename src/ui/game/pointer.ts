import type { GameEvent } from '../../domain/game/game.ts';
import { cellAt, cellsCrossed, SIDE, type Point } from '../../domain/game/grid.ts';
import type { Stop } from '../../state/ports.ts';

interface Drag {
  readonly pointerId: number;
  readonly locate: (event: PointerEvent) => Point;
  last: Point;
}

/**
 * Turns mouse, touch and pen into game events. Cells come from coordinates, because a touch
 * stays captured by the element that it began on and sends no events to the others.
 */
export function listenToPointer(
  board: HTMLElement,
  tapLetters: boolean,
  send: (event: GameEvent) => void,
): Stop {
  let drag: Drag | undefined;

  function start(event: PointerEvent): void {
    const isSecondPointer = !event.isPrimary || (drag && drag.pointerId !== event.pointerId);
    if (isSecondPointer || event.button !== 0) return;
    const locate = locator(board);
    const last = locate(event);
    const cell = cellAt(last);
    if (cell === undefined) return;
    if (tapLetters) return send({ type: 'tap', cell });

    drag = { pointerId: event.pointerId, locate, last };
    send({ type: 'press', cell });
    // Both spare the browser work on every move: no mouse events, and no search for a target.
    event.preventDefault();
    board.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== drag?.pointerId) return;
    event.stopPropagation();
    const point = drag.locate(event);
    const cells = cellsCrossed(drag.last, point);
    drag.last = point;
    if (cells.length > 0) send({ type: 'enter', cells });
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== drag?.pointerId) return;
    move(event);
    drag = undefined;
    // Chromium lays out the page for the default action and when it drops the capture. Skipping
    // the first and waiting out the second leaves a new board's layout to the next frame.
    event.preventDefault();
    if (!board.hasPointerCapture(event.pointerId)) return release();
    board.addEventListener('lostpointercapture', release, { once: true });
  }

  function release(): void {
    send({ type: 'release' });
  }

  function cancel(): void {
    drag = undefined;
    send({ type: 'cancel' });
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  board.addEventListener('pointerdown', start, options);
  board.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  window.addEventListener('pointermove', move, options);
  window.addEventListener('pointerup', end, options);
  window.addEventListener(
    'pointercancel',
    (event) => event.pointerId === drag?.pointerId && cancel(),
    options,
  );
  window.addEventListener('keydown', (event) => event.key === 'Escape' && cancel(), options);
  return () => listening.abort();
}

/** Measures the board once. Page coordinates stay right if the page scrolls during the drag. */
function locator(board: HTMLElement): Drag['locate'] {
  const { left, top, width, height } = board.getBoundingClientRect();
  const { scrollX, scrollY } = window;
  return ({ pageX, pageY }) => ({
    x: ((pageX - scrollX - left) / width) * SIDE,
    y: ((pageY - scrollY - top) / height) * SIDE,
  });
}
