import { columnOf, rowOf, type Path } from '../../domain/game/grid.ts';

const WIDE_SCRIPT = /[\u0900-\u0DFF\u1000-\u109F\u1780-\u17FF]/;

/**
 * How much a cell's letter must shrink to stay inside it. The syllables of Bengali and its
 * relatives are wider than Latin capitals, and wider still with each consonant and vowel sign.
 */
export function letterScale(letter: string): number {
  if (!WIDE_SCRIPT.test(letter)) return 1;
  return letter.length > 3 ? 0.64 : 0.8;
}

/** SVG path data through the centres of cells that are `size` wide. A single cell draws as a dot. */
export function lineThrough(path: Path, size = 1): string {
  const points = path.map(
    (cell) => `${(columnOf(cell) + 0.5) * size} ${(rowOf(cell) + 0.5) * size}`,
  );
  return points.length === 0 ? '' : `M${points[0]}L${points.join(' ')}`;
}
