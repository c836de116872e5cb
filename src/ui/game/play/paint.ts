import { spell } from '../../../domain/game/game.ts';
import type { Path } from '../../../domain/game/grid.ts';
import { FULL_LIFE, levelAt, LOW_LIFE, type Life } from '../../../domain/game/life.ts';
import type { PlayState, PlayStore } from '../../../state/game/play.ts';
import type { Stop } from '../../../state/ports.ts';
import { lineThrough } from '../lineThrough.ts';

// The one file that writes to the page behind React's back. These change with every pointer move
// or frame, and rendering them would cost more than all the rest of one.

/** About half a pixel of the bar. Frames in which it moves less have nothing to draw. */
const STEPS_A_PERCENT = 10;

const PULSE_MS = 1000;

/** The cells' `aria-selected`, the line through them, and the echoed letters. */
export function paintSelection(
  store: PlayStore,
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
    letters.data = spell(game.grid, painted);
  });

  return () => {
    unsubscribe();
    letters.remove();
  };
}

/** Slides a bar's fill out as a life drains, and makes low life pulse. */
export function paintDrain(store: PlayStore, life: Life, fill: HTMLElement): Stop {
  let painted: number | undefined;

  function paint({ game }: PlayState): void {
    const time = game?.time ?? 0;
    const level = levelAt(life, time);
    const steps = Math.round((level - FULL_LIFE) * STEPS_A_PERCENT);
    if (steps === painted) return;
    painted = steps;
    fill.style.transform = `translateX(${steps / STEPS_A_PERCENT}%)`;
    // A CSS animation would restyle the bar in every frame, also those in which it does not move.
    const pulse = 0.75 + Math.cos((2 * Math.PI * time) / PULSE_MS) / 4;
    fill.style.opacity = level <= LOW_LIFE ? pulse.toFixed(2) : '';
  }

  paint(store.getState());
  return store.subscribe(paint);
}
