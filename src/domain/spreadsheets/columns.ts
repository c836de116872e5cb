import { kindOf, NO_SCORE, ROWS_SAMPLED, textAt, type CellKind } from './cells.ts';
import { beginsTable, isTitle, type Table } from './header.ts';
import { pointsColumn } from './points.ts';
import { fit } from './vocabulary.ts';

/** What the first rows of a table tell of one column. */
export interface Column {
  readonly index: number;
  /** Empty where the table has no header. */
  readonly header: string;
  /** The filled cells. */
  readonly values: readonly string[];
  readonly kinds: readonly CellKind[];
  readonly numbers: readonly number[];
  /** The same numbers, with a gap for each row that has none. */
  readonly byRow: readonly (number | undefined)[];
}

export function columnsOf(table: Table): Column[] {
  const top = table.body.slice(0, ROWS_SAMPLED);
  const end = top.findIndex((_, index) => beginsTable(table, index));
  const sample = end < 0 ? top : top.slice(0, end);
  const full = sample.every(isTitle) ? sample : sample.filter((row) => !isTitle(row));
  const width = Math.max(table.header?.cells.length ?? 0, ...top.map(({ cells }) => cells.length));

  return Array.from({ length: width }, (_, index) => {
    const header = textAt(table.header, index);
    // A machine may be named in a row by itself.
    const all = (fit(header, 'machine') === 2 ? sample : full).map((row) => row.cells[index] ?? '');
    const cells = all.filter((cell) => !NO_SCORE.test(String(cell)));
    const { read } = pointsColumn(cells);
    const byRow = all.map((cell) => {
      const reading = read(cell);
      return reading.ok && kindOf(cell) !== 'other' ? reading.value : undefined;
    });
    const numbers = byRow.filter((value) => value !== undefined);
    return { index, header, values: cells.map(String), kinds: cells.map(kindOf), numbers, byRow };
  });
}

/** The share of the filled cells that are of this kind. */
function shareOf({ kinds }: Column, kind: CellKind): number {
  return kinds.filter((each) => each === kind).length / Math.max(1, kinds.length);
}

export function holdsTimes(column: Column): boolean {
  return shareOf(column, 'time') > 0.5;
}

/** `21:46:50` and `9:05` could be lap times, but are likelier times of day. */
export function holdsClockTimes({ values, kinds }: Column): boolean {
  const clock = /^(?:[01]?\d|2[0-3]):\d\d(?::\d\d(?:\.\d+)?)?$/;
  const times = values.filter((_, row) => kinds[row] === 'time');
  return times.every((text) => clock.test(text)) && times.some((text) => parseInt(text) >= 7);
}

/** Whether a column could hold names. `March 2026` and `a@b.example` are text too, but do not count. */
export function holdsWords(column: Column): boolean {
  const { values, header } = column;
  const unlike = values.filter((value) => / \d{4}$|\S@\S+\.|:\/\//.test(value));
  return shareOf(column, 'text') >= 0.5 && (header !== '' || unlike.length < values.length);
}

/** Sorts items by a list of merits, highest first. A later merit only breaks ties, and equal items keep their order. */
export function ranked<Item>(items: readonly Item[], meritsOf: (item: Item) => number[]): Item[] {
  return items
    .map((item) => ({ item, merits: meritsOf(item) }))
    .toSorted((a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
