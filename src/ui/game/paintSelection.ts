import { spell } from '../../domain/game/game.ts';
import type { Path } from '../../domain/game/grid.ts';
import type { GameStore } from '../../state/game.ts';
import type { Stop } from '../../state/ports.ts';
import { lineThrough } from './lineThrough.ts';

/**
 * The one place that writes to the page behind React's back: the cells' `aria-selected`, the line
 * and the echoed letters. Rendering them would cost more than all the rest of a pointer move.
 */
export function paintSelection(
  store: GameStore,
  cells: readonly HTMLElement[],
  line: SVGPathElement,
  echo: HTMLElement,
): Stop {
  const letters = echo.appendChild(new Text());
  let painted: Path = [];

  function mark(path: Path, except: Path, selected: boolean): void {
    for (const cell of path) {
      if (!except.includes(cell)) cells[cell]?.setAttribute('aria-selected', String(selected));
    }
  }

  const unsubscribe = store.subscribe(({ game }) => {
    if (!game || game.selection === painted) return;
    mark(painted, game.selection, false);
    mark(game.selection, painted, true);
    painted = game.selection;
    line.setAttribute('d', lineThrough(painted));
    letters.data = spell(game.board, painted);
  });

  return () => {
    unsubscribe();
    letters.remove();
  };
}
