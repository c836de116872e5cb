import { cellAt, cellsCrossed, SIDE, type Cell, type Point } from '../../../domain/game/grid.ts';
import type { TraceEvent } from '../../../domain/game/tracing.ts';
import type { Stop } from '../../../state/ports.ts';

const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PX = 16;

interface Drag {
  readonly pointerId: number;
  readonly pointerType: string;
  readonly locate: (event: PointerEvent) => Point;
  readonly firstCell: Cell;
  readonly isSecondPress: boolean;
  last: Point;
  hasMoved: boolean;
}

/** A finger that moves less than this many cells has tapped, even if it rolled over a cell's edge. */
const TAP_SLOP = 0.5;

/**
 * Turns mouse, touch and pen into trace events. Cells come from coordinates, because a touch
 * stays captured by the element that it began on and sends no events to the others.
 */
export function listenToPointer(
  grid: HTMLElement,
  tapLetters: boolean,
  send: (event: TraceEvent) => void,
): Stop {
  const isSecondPress = watchForSecondPress();
  let drag: Drag | undefined;

  function mayStart({ isPrimary, button, pointerId, pointerType }: PointerEvent): boolean {
    const isPenOverHand = pointerType === 'pen' && drag?.pointerType === 'touch';
    return isPrimary && button === 0 && (!drag || drag.pointerId === pointerId || isPenOverHand);
  }

  function start(event: PointerEvent): void {
    if (!mayStart(event)) return;
    const { pointerId, pointerType } = event;
    const locate = locator(grid);
    const last = locate(event);
    const cell = cellAt(last);
    if (cell === undefined) return;
    const isMouse = pointerType === 'mouse';
    if (isMouse && tapLetters) {
      if (!isSecondPress(event)) send({ type: 'tap', cell });
      return;
    }

    drag = {
      pointerId,
      pointerType,
      locate,
      firstCell: cell,
      isSecondPress: isSecondPress(event),
      last,
      hasMoved: false,
    };
    send({ type: isMouse ? 'press' : 'touch', cell });
    // Both spare the browser work on every move: no mouse events, and no search for a target.
    event.preventDefault();
    grid.setPointerCapture(pointerId);
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== drag?.pointerId) return;
    event.stopPropagation();
    // A busy browser merges samples into one event. Over plain http it does not hand them out.
    const merged = event.getCoalescedEvents?.() ?? [];
    const cells: Cell[] = [];
    for (const sample of merged.length > 1 ? merged : [event]) cells.push(...follow(drag, sample));
    if (cells.length > 0) send({ type: 'enter', cells });
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== drag?.pointerId) return;
    move(event);
    const ending = endingOf(drag);
    drag = undefined;
    // Chromium lays out the page for the default action and when it drops the capture. Skipping
    // the first and waiting out the second leaves a new grid's layout to the next frame.
    event.preventDefault();
    if (!grid.hasPointerCapture(event.pointerId)) return send(ending);
    grid.addEventListener('lostpointercapture', () => send(ending), { once: true });
  }

  function cancel(): void {
    drag = undefined;
    send({ type: 'cancel' });
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  grid.addEventListener('pointerdown', start, options);
  grid.addEventListener('contextmenu', (event) => event.preventDefault(), options);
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

/** Moves a drag on to a sample, and returns the cells entered on the way. */
function follow(drag: Drag, sample: PointerEvent): Cell[] {
  const { last, pointerType, hasMoved } = drag;
  const point = drag.locate(sample);
  const isResting = !hasMoved && Math.hypot(point.x - last.x, point.y - last.y) < TAP_SLOP;
  if (isResting && pointerType !== 'mouse') return [];
  drag.last = point;
  drag.hasMoved ||= !isResting || cellAt(point) !== drag.firstCell;
  return cellsCrossed(last, point);
}

function endingOf({ pointerType, firstCell, isSecondPress, hasMoved }: Drag): TraceEvent {
  if (isSecondPress && !hasMoved) return { type: 'cancel' };
  return pointerType === 'mouse' ? { type: 'release' } : { type: 'lift', cell: firstCell };
}

/** Measures the grid once. Page coordinates stay right if the page scrolls during the drag. */
function locator(grid: HTMLElement): Drag['locate'] {
  const { left, top, width, height } = grid.getBoundingClientRect();
  const { scrollX, scrollY } = window;
  return ({ pageX, pageY }) => ({
    x: ((pageX - scrollX - left) / width) * SIDE,
    y: ((pageY - scrollY - top) / height) * SIDE,
  });
}

let latestClick: MouseEvent | undefined;

// Clicks are noted from the page's start, since the one on Start comes before the grid exists.
window.addEventListener('click', (event) => (latestClick = event), true);

/**
 * Call as the grid appears. The answer tells whether a press is the second half of a double click
 * or tap on Start or Resume. It goes by place as well as time, so play can begin at once.
 */
function watchForSecondPress(): (press: PointerEvent) => boolean {
  let click = latestClick;
  return (press) => {
    if (click && !repeats(press, click)) click = undefined;
    return click !== undefined;
  };
}

function repeats(press: MouseEvent, click: MouseEvent): boolean {
  const distance = Math.hypot(press.clientX - click.clientX, press.clientY - click.clientY);
  return press.timeStamp - click.timeStamp < DOUBLE_PRESS_MS && distance < DOUBLE_PRESS_PX;
}
