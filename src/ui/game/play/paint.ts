import { spell, type Game } from '../../../domain/game/game.ts';
import { SIDE, type Path } from '../../../domain/game/grid.ts';
import { FULL_LIFE, levelAt, LOW_LIFE, type Life } from '../../../domain/game/life.ts';
import type { PlayState, PlayStore, TracingStore } from '../../../state/game/play.ts';
import type { Stop } from '../../../state/ports.ts';

// The one file that writes to the page behind React's back. What it draws changes with every key,
// pointer move or frame, and a React render would cost more than the rest of that work together.

/** About half a pixel of the bar. Frames in which it moves less have nothing to draw. */
const STEPS_PER_PERCENT = 10;

const PULSE_MS = 1000;

/** The side of a cell on which a neighbour lies, by the difference of their numbers. */
const SIDES: Readonly<Record<number, string>> = { [-SIDE]: 'u', [SIDE]: 'd', [-1]: 'l', 1: 'r' };

/** Marks the selected cells, and the sides on which they join. That needs paint, but no layout. */
export function paintSelection(store: TracingStore, cells: readonly HTMLElement[]): Stop {
  let painted: Path = [];

  return store.subscribe(({ game }) => {
    if (!game || game.selection === painted) return;
    const { selection } = game;
    for (const cell of painted) {
      if (!selection.includes(cell)) write(cells[cell], 'aria-selected', 'false');
    }
    selection.forEach((cell, index) => {
      const towards = (other = cell): string => SIDES[other - cell] ?? '';
      write(cells[cell], 'aria-selected', 'true');
      write(
        cells[cell],
        'data-joints',
        towards(selection[index - 1]) + towards(selection[index + 1]),
      );
    });
    painted = selection;
  });
}

/** Spells the selection out. */
export function paintTraced(
  store: TracingStore,
  letters: readonly string[],
  line: HTMLElement,
): Stop {
  const text = document.createTextNode('');
  line.replaceChildren(text);
  return store.subscribe(({ game }) => {
    const spelled = spell({ letters }, game?.selection ?? []);
    if (spelled !== text.data) text.data = spelled;
  });
}

/** Makes the focused cell the only one that the Tab key stops at. */
export function moveTabStop(cells: readonly Element[], focused: Element): void {
  if (!cells.includes(focused)) return;
  for (const cell of cells) write(cell, 'tabindex', cell === focused ? '0' : '-1');
}

/** Lights the letters of the word above the grid as they are traced. */
export function paintWord(store: PlayStore, letters: readonly Element[]): Stop {
  let painted = 0;

  return store.subscribe(({ game }) => {
    const lit = game ? lettersTraced(game) : 0;
    if (lit === painted) return;
    painted = lit;
    letters.forEach((letter, index) => letter.toggleAttribute('data-lit', index < lit));
  });
}

/** Under a clue every selected cell counts, or the lights would give the answer away. */
function lettersTraced({ grid, selection }: Game): number {
  const firstWrong = selection.findIndex((cell, index) => grid.letters[cell] !== grid.word[index]);
  return grid.clue || firstWrong < 0 ? selection.length : firstWrong;
}

/** Writing a value that is already there would still make the browser restyle the element. */
function write(element: Element | undefined, attribute: string, value: string): void {
  if (element?.getAttribute(attribute) !== value) element?.setAttribute(attribute, value);
}

/** Slides a bar's fill out as a life drains, and makes low life pulse. */
export function paintDrain(store: PlayStore, life: Life, fill: HTMLElement): Stop {
  let painted: number | undefined;

  function paint({ game }: PlayState): void {
    const time = game?.time ?? 0;
    const level = levelAt(life, time);
    const steps = Math.round((level - FULL_LIFE) * STEPS_PER_PERCENT);
    if (steps === painted) return;
    painted = steps;
    fill.style.transform = `translateX(${steps / STEPS_PER_PERCENT}%)`;
    // A CSS animation would restyle the bar in every frame, also those in which it does not move.
    const pulse = 0.75 + Math.cos((2 * Math.PI * time) / PULSE_MS) / 4;
    fill.style.opacity = level <= LOW_LIFE ? pulse.toFixed(2) : '';
  }

  paint(store.getState());
  return store.subscribe(paint);
}
