import { SIDE, type Path } from '../../domain/game/grid.ts';

/** SVG path data through the cells' centres, one unit a cell. A single cell draws as a dot. */
export function lineThrough(path: Path, columns = SIDE): string {
  const points = path.map(
    (cell) => `${(cell % columns) + 0.5} ${Math.floor(cell / columns) + 0.5}`,
  );
  return points.length === 0 ? '' : `M${points[0]}L${points.join(' ')}`;
}
