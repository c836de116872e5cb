export const SIDE = 10;

/** A cell's place in reading order, 0 to 99. */
export type Cell = number;

/** Cells in the order they are walked. */
export type Path = readonly Cell[];

/** A position measured in cells from the grid's top left corner. It may lie off the grid. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Direction = 'up' | 'down' | 'left' | 'right';

export const CELLS: readonly Cell[] = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);

const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const NEIGHBOURS = CELLS.map((cell) =>
  (['up', 'down', 'left', 'right'] as const).flatMap((direction) => step(cell, direction) ?? []),
);

/**
 * A diagonal drag never hits a corner exactly, since pointers move by whole pixels.
 * A line that spends less than this much of a cell's width inside it only grazed it.
 */
const GRAZE = 0.06;

export function columnOf(cell: Cell): number {
  return cell % SIDE;
}

export function rowOf(cell: Cell): number {
  return Math.floor(cell / SIDE);
}

export function cellAt({ x, y }: Point): Cell | undefined {
  const onGrid = x >= 0 && x < SIDE && y >= 0 && y < SIDE;
  return onGrid ? Math.floor(y) * SIDE + Math.floor(x) : undefined;
}

export function step(cell: Cell, direction: Direction): Cell | undefined {
  const { x, y } = STEPS[direction];
  return cellAt({ x: columnOf(cell) + x, y: rowOf(cell) + y });
}

export function neighbours(cell: Cell): Path {
  return NEIGHBOURS[cell] ?? [];
}

/** The cells that a pointer enters on the straight line between two samples, in order. */
export function cellsCrossed(from: Point, to: Point): Cell[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const cuts = [...gridLinesCut(from.x, to.x), ...gridLinesCut(from.y, to.y)];
  if (cuts.length === 0) return [];
  cuts.sort((a, b) => a - b);

  return cuts.flatMap((cut, index) => {
    const next = cuts[index + 1];
    if (next === undefined) return cellAt(to) ?? [];
    if ((next - cut) * Math.hypot(dx, dy) < GRAZE) return [];
    const middle = (cut + next) / 2;
    return cellAt({ x: from.x + dx * middle, y: from.y + dy * middle }) ?? [];
  });
}

/** Where, from 0 to 1 along the way, a move on one axis crosses the lines between cells. */
function gridLinesCut(from: number, to: number): number[] {
  const cuts: number[] = [];
  const first = Math.max(0, Math.floor(Math.min(from, to)) + 1);
  const last = Math.min(SIDE, Math.max(from, to));
  for (let line = first; line <= last; line += 1) cuts.push((line - from) / (to - from));
  return cuts;
}
