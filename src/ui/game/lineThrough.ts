import { columnOf, rowOf, type Path } from '../../domain/game/grid.ts';

/** SVG path data through the centres of cells that are `size` wide. A single cell draws as a dot. */
export function lineThrough(path: Path, size = 1): string {
  const points = path.map(
    (cell) => `${(columnOf(cell) + 0.5) * size} ${(rowOf(cell) + 0.5) * size}`,
  );
  return points.length === 0 ? '' : `M${points[0]}L${points.join(' ')}`;
}
