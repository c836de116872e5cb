import { readDecimal } from '../../numbers.ts';
import { kindOf, widthOf } from './cells.ts';
import { sampleOf, type Table } from './table.ts';
import { fit } from './vocabulary.ts';

export interface Columns {
  readonly name: number;
  readonly score: number;
}

interface Column {
  readonly index: number;
  /** Empty where the table has no header. */
  readonly header: string;
  /** The filled cells of the first rows. */
  readonly values: readonly string[];
  readonly numbers: readonly number[];
}

export function columnsOf(table: Table): Column[] {
  const sample = sampleOf(table);
  const width = Math.max(table.header ? widthOf(table.header) : 0, ...sample.map(widthOf));
  return Array.from({ length: width }, (_, index) => {
    const values = sample.map(({ cells }) => cells[index]?.trim() ?? '').filter(Boolean);
    const numbers = values.flatMap((value) => {
      // `1.250` is a whole number here, as the comma's language would have it.
      const reading = readDecimal(value, value.includes('.') ? ',' : '.');
      return reading.ok ? reading.value.number : [];
    });
    return { index, header: table.header?.cells[index]?.trim() ?? '', values, numbers };
  });
}

/** By the headers where they tell, and otherwise by what the columns hold. */
export function chooseColumns(table: Table): Columns | undefined {
  const columns = columnsOf(table);
  const score = best(columns.filter(mayBeScores), (column) => [
    Number(column.numbers.length > 0),
    fit(column.header, 'score'),
    Number(!countsRows(column) && !holdsCodes(column)),
    // Low scores can look like ranks too. The real ranks come first.
    Number(column.index > 0 || !countsRows(column)),
    typicalSize(column),
  ]);
  const others = columns.filter((column) => column !== score && mayBeNames(column));
  const name = best(others, ({ header, values }) => [
    fit(header, 'name'),
    new Set(values.filter((value) => kindOf(value) === 'text')).size,
    // `2 March` is text as well, but names hold fewer digits.
    -values.filter((value) => /\d/.test(value)).length,
  ]);
  return name && score && { name: name.index, score: score.index };
}

/** The column that numbers the rows, where the header names one. */
export function rankColumn(table: Table): number {
  return table.header?.cells.findIndex((cell) => fit(cell, 'rank') > 0) ?? -1;
}

function mayBeScores({ header, numbers, values }: Column): boolean {
  if (fit(header, 'score') === 2) return true;
  const isSomethingElse = fit(header, 'rank') > 0 || fit(header, 'name') === 2;
  return !isSomethingElse && numbers.length > 0 && numbers.length * 3 >= values.length;
}

function mayBeNames({ header, values }: Column): boolean {
  const holdsNames = values.some((value) => kindOf(value) !== 'other');
  return fit(header, 'name') > 0 || (holdsNames && fit(header, 'rank') === 0);
}

/** Ranks, with or without ties and in any order, or serial numbers. */
function countsRows({ numbers }: Column): boolean {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [first = 0] = sorted;
  const isRanks = first === 1 && sorted.every((value, index) => value <= index + 1);
  return (
    isRanks || (numbers.length > 2 && numbers.every((value, index) => value === first + index))
  );
}

/** Seconds or milliseconds since 1970, dates written as 20260302, or telephone numbers. */
function holdsCodes({ values }: Column): boolean {
  return values.every((value) => /^(?:1\d{9}|1\d{12}|20\d\d[01]\d[0-3]\d|[0+]\d{9,})$/.test(value));
}

/** Arcade scores dwarf the levels and ages that stand beside them. */
function typicalSize({ numbers }: Column): number {
  return numbers.map(Math.abs).toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

/** The leftmost column with the highest merits, the first merit counting most. */
function best(
  columns: readonly Column[],
  merits: (column: Column) => number[],
): Column | undefined {
  const judged = columns.map((column) => ({ column, merits: merits(column) }));
  judged.sort(
    (a, b) => b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0,
  );
  return judged[0]?.column;
}
