// How presses, taps and drags change the selection. The timed game and the puzzle share these rules.
import { neighbours, type Cell, type Path } from './grid.ts';

export interface Tracing {
  readonly selection: Path;
  /** The finger or pen that is now on the grid. */
  readonly touch: Touch | null;
}

interface Touch {
  /** The cells that had been tapped when it came down. */
  readonly taps: Path;
  /** What it would have selected without those taps, which may have been stray ones. */
  readonly stroke: Path;
}

export const UNSELECTED: Tracing = { selection: [], touch: null };

export type TraceEvent =
  | { readonly type: 'press' | 'tap'; readonly cell: Cell }
  /** A finger or pen comes down on `cell`, and lifts. Only then is it known to be a tap or a drag. */
  | { readonly type: 'touch' | 'lift'; readonly cell: Cell }
  | { readonly type: 'enter'; readonly cells: Path }
  | { readonly type: 'release' | 'cancel' };

/** What the player is looking for. */
export interface Goal {
  readonly isWord: (path: Path) => boolean;
  readonly beginsWord: (path: Path) => boolean;
  /** A tapped selection of this length is judged even if it is no word, which makes it a miss. */
  readonly maxTaps: number;
  /** After a hint a player may carry on or begin again, so a second tap on a lone first letter keeps it. */
  readonly followsHint: boolean;
}

interface TraceOutcome {
  readonly tracing: Tracing;
  /** The path to judge, if the event completes a selection. */
  readonly checked?: Path;
}

export function trace({ selection, touch }: Tracing, event: TraceEvent, goal: Goal): TraceOutcome {
  switch (event.type) {
    case 'press':
      return select([event.cell]);
    case 'enter':
      return { tracing: event.cells.reduce(enter, { selection, touch }) };
    case 'tap':
      return tap(selection, event.cell, goal);
    case 'touch': {
      // A touch on top of another is a pen taking over from a hand, whose cells are dropped.
      const taps = withoutStray(touch?.taps ?? selection, event.cell, goal);
      const stroke = [event.cell];
      return { tracing: { selection: touchCell(taps, event.cell), touch: { taps, stroke } } };
    }
    case 'lift':
      return touch ? lift(selection, touch, event.cell, goal) : select(selection);
    case 'release':
      return selection.length > 0 ? check(selection) : select(selection);
    case 'cancel':
      return { tracing: UNSELECTED };
  }
}

/** The path itself, then the path without its first cell, and so on down to its last cell. */
function endingsOf(path: Path): Path[] {
  return path.map((_, start) => path.slice(start));
}

function select(selection: Path): TraceOutcome {
  return { tracing: { selection, touch: null } };
}

function check(path: Path): TraceOutcome {
  return { tracing: UNSELECTED, checked: path };
}

function enter({ selection, touch }: Tracing, cell: Cell): Tracing {
  const entered = enterCell(selection, cell);
  if (!touch) return { selection: entered, touch };
  const stroke = enterCell(touch.stroke, cell);
  // A tapped cell that lies in the finger's way was a stray one, so only what came after it stays.
  const isInTheWay = entered === selection && stroke.length > touch.stroke.length;
  const sinceStray = selection.slice(selection.indexOf(cell) + 1);
  return {
    selection: isInTheWay ? tapCell(sinceStray, cell) : entered,
    touch: { ...touch, stroke },
  };
}

/** Drops the taps up to an earlier, stray one on `cell`, if those after it and `cell` begin a word. */
function withoutStray(taps: Path, cell: Cell, goal: Goal): Path {
  const since = taps.slice(taps.indexOf(cell) + 1);
  const carriedOn = tapCell(since, cell);
  return carriedOn.length > 1 && goal.beginsWord(carriedOn) ? since : taps;
}

function tap(before: Path, cell: Cell, goal: Goal): TraceOutcome {
  if (goal.followsHint && before.length === 1 && before[0] === cell) return select(before);
  const selection = tapCell(withoutStray(before, cell, goal), cell);
  const endings = endingsOf(selection);
  const word = endings.find(goal.isWord);
  if (word) return check(word);
  if (selection.length < goal.maxTaps) return select(selection);
  // Stray taps at the front fall away, if those after them are the beginning of the word.
  const beginning = endings.find(goal.beginsWord);
  return beginning ? select(beginning) : check(selection);
}

function lift(selection: Path, { taps, stroke }: Touch, cell: Cell, goal: Goal): TraceOutcome {
  const isTap = stroke.length === 1 && selection.join() === touchCell(taps, cell).join();
  if (isTap) return tap(taps, cell, goal);
  const withTaps = endingsOf(selection).filter(([first = cell]) => taps.includes(first));
  return check([selection, stroke, ...withTaps].find(goal.isWord) ?? selection);
}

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
function touchCell(selection: Path, cell: Cell): Path {
  return cell === selection.at(-1) ? selection : tapCell(selection, cell);
}

function canAppend(selection: Path, cell: Cell): boolean {
  const last = selection.at(-1);
  return last !== undefined && neighbours(last).includes(cell) && !selection.includes(cell);
}
