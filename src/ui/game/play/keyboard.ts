import { step, type Cell, type Direction } from '../../../domain/game/grid.ts';
import { enterCell } from '../../../domain/game/selection.ts';
import type { TracingStore } from '../../../state/game/play.ts';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/**
 * Plays a key that was pressed on the `cursor` cell, and returns the cell to focus next.
 * Undefined leaves the key to the browser.
 */
export function playKey(press: KeyboardEvent, cursor: Cell, store: TracingStore): Cell | undefined {
  const { game, send } = store.getState();
  if (press.altKey || press.ctrlKey || press.metaKey) return undefined;
  if (press.key === ' ' || press.key === 'Enter') {
    send(press.key === ' ' ? { type: 'press', cell: cursor } : { type: 'release' });
    return cursor;
  }

  const direction = ARROWS[press.key];
  if (!direction) return undefined;
  const selection = game?.selection ?? [];
  const from = selection.at(-1) ?? cursor;
  const cell = step(from, direction) ?? from;
  send({ type: 'enter', cells: [cell] });
  // During a selection the cursor stays on its end, even where the next cell is refused.
  return enterCell(selection, cell).at(-1) ?? cell;
}
