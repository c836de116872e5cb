import { step, type Cell, type Direction, type Path } from '../../../domain/game/grid.ts';
import { enterCell } from '../../../domain/game/selection.ts';
import type { TraceEvent } from '../../../domain/game/tracing.ts';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

type KeyPress = Pick<KeyboardEvent, 'key' | 'altKey' | 'ctrlKey' | 'metaKey'>;

interface Intent {
  readonly cursor: Cell;
  readonly event?: TraceEvent;
}

/** What a key means on the grid. Undefined leaves the key to the browser. */
export function intentOf(press: KeyPress, cursor: Cell, selection: Path): Intent | undefined {
  if (press.altKey || press.ctrlKey || press.metaKey) return undefined;
  if (press.key === ' ') return { cursor, event: { type: 'press', cell: cursor } };
  if (press.key === 'Enter') return { cursor, event: { type: 'release' } };

  const direction = ARROWS[press.key];
  if (!direction) return undefined;
  const from = selection.at(-1) ?? cursor;
  const cell = step(from, direction) ?? from;
  // During a selection the cursor stays on its end, even where the next cell is refused.
  const end = enterCell(selection, cell).at(-1);
  return { cursor: end ?? cell, event: { type: 'enter', cells: [cell] } };
}
