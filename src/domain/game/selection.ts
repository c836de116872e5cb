import { neighbours, type Cell, type Path } from './grid.ts';

/** A drag or an arrow key enters a cell. Returns the same path where the cell is ignored. */
export function enterCell(selection: Path, cell: Cell): Path {
  if (cell === selection.at(-2)) return selection.slice(0, -1);
  return canAppend(selection, cell) ? [...selection, cell] : selection;
}

export function tapCell(selection: Path, cell: Cell): Path {
  if (cell === selection.at(-1)) return selection.slice(0, -1);
  return canAppend(selection, cell) ? [...selection, cell] : [cell];
}

/** A finger comes down: on or beside the selection's end it carries on, elsewhere it starts afresh. */
export function touchCell(selection: Path, cell: Cell): Path {
  return cell === selection.at(-1) ? selection : tapCell(selection, cell);
}

function canAppend(selection: Path, cell: Cell): boolean {
  const last = selection.at(-1);
  return last !== undefined && neighbours(last).includes(cell) && !selection.includes(cell);
}
