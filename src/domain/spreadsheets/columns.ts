import { kindOf, ROWS_SAMPLED, textAt, type CellKind } from './cells.ts';
import { beginsTable, isTitle, type Table } from './header.ts';
import { pointsColumn } from './points.ts';

/** What the first rows of a table tell of one column. */
export interface Column {
  readonly index: number;
  /** Empty where the table has no header. */
  readonly header: string;
  /** The filled cells. */
  readonly values: readonly string[];
  readonly kinds: readonly CellKind[];
  readonly numbers: readonly number[];
}

export function columnsOf(table: Table): Column[] {
  const top = table.body.slice(0, ROWS_SAMPLED);
  const end = top.findIndex((_, index) => beginsTable(table, index));
  const sample = end < 0 ? top : top.slice(0, end);
  const full = sample.every(isTitle) ? sample : sample.filter((row) => !isTitle(row));
  const width = Math.max(table.header?.cells.length ?? 0, ...top.map(({ cells }) => cells.length));

  return Array.from({ length: width }, (_, index) => {
    const cells = full.map((row) => row.cells[index] ?? '').filter((cell) => cell !== '');
    const readings = cells.filter((cell) => kindOf(cell) !== 'other').map(pointsColumn(cells).read);
    return {
      index,
      header: textAt(table.header, index),
      values: cells.map(String),
      kinds: cells.map(kindOf),
      numbers: readings.flatMap((reading) => (reading.ok ? reading.value : [])),
    };
  });
}

/** The share of the filled cells that are of this kind. */
export function shareOf({ kinds }: Column, kind: CellKind): number {
  return kinds.filter((each) => each === kind).length / Math.max(1, kinds.length);
}

export function holdsTimes(column: Column): boolean {
  return shareOf(column, 'time') > 0.5;
}

export function variety({ values }: Column): number {
  return new Set(values).size;
}

/** `March 2026` and `a@b.example` are text as well, but no names. */
export function holdsWords(column: Column): boolean {
  const { values, header } = column;
  const unlike = values.filter((value) => / \d{4}$|\S@\S+\.|:\/\//.test(value));
  return shareOf(column, 'text') >= 0.5 && (header !== '' || unlike.length < values.length);
}

/** Ranks, with or without ties and in any order, or serial numbers. */
export function countsRows({ numbers }: Column): boolean {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [first = 0] = sorted;
  const isRanks = first === 1 && sorted.every((value, index) => value <= index + 1);
  return (
    isRanks || (numbers.length > 2 && numbers.every((value, index) => value === first + index))
  );
}

/** Seconds or milliseconds since 1970, dates written as 20260302, or telephone numbers. */
export function holdsCodes({ values }: Column): boolean {
  return values.every((value) => /^(?:1\d{9}|1\d{12}|20\d\d[01]\d[0-3]\d|[0+]\d{9,})$/.test(value));
}

/** Arcade scores dwarf the levels and ages that stand beside them. */
export function typicalSize({ numbers }: Column): number {
  return numbers.map(Math.abs).toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

/** By their merits, the first merit counting most. Equals keep their order. */
export function ranked<Item>(items: readonly Item[], meritsOf: (item: Item) => number[]): Item[] {
  return items
    .map((item) => ({ item, merits: meritsOf(item) }))
    .toSorted((a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
