import { SIDE, type Path } from '../../domain/game/grid.ts';

/** SVG path data through the centres of cells that are `size` wide. A single cell draws as a dot. */
export function lineThrough(path: Path, columns = SIDE, size = 1): string {
  const points = path.map(
    (cell) => `${((cell % columns) + 0.5) * size} ${(Math.floor(cell / columns) + 0.5) * size}`,
  );
  return points.length === 0 ? '' : `M${points[0]}L${points.join(' ')}`;
}
