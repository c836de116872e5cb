import { readDecimal, readWholeNumber, type NumberProblem, type DecimalMark } from '../numbers.ts';
import { fail, ok, type Result } from '../result.ts';
import { readAmount, type Amount } from './amounts.ts';
import type { Cell } from './cells.ts';
import type { TwoWay } from './preview.ts';

/** A column of points, whose cells explain each other. */
interface PointsColumn {
  /** The exact number, which may have decimals. */
  readonly read: (cell: Cell) => Result<number, NumberProblem>;
  readonly twoWay: TwoWay | undefined;
}

const PLAIN = /^\d{1,15}$/;

/** `decimals` is the user's choice for cells that read two ways. */
export function pointsColumn(cells: readonly Cell[], decimals?: boolean): PointsColumn {
  const filled = cells.filter((cell) => cell !== '');
  const amounts = filled.flatMap((cell) =>
    typeof cell === 'string' && !PLAIN.test(cell) ? (readAmount(cell) ?? []) : [],
  );
  const unit = sharedUnit(amounts, filled.length);
  const { decimal, grouping, example } = marksIn(amounts);
  const isDecimal = (mark: DecimalMark): boolean =>
    decimals ?? (decimal.has(mark) && !grouping.has(mark));

  function read(cell: Cell): Result<number, NumberProblem> {
    if (typeof cell === 'number') return inRange(cell);
    if (PLAIN.test(cell)) return ok(Number(cell));
    const amount = readAmount(cell);
    if (!amount) {
      const whole = readWholeNumber(cell);
      return whole.ok || whole.problem !== 'not-whole' ? whole : fail('not-a-number');
    }
    if (amount.unit !== '' && amount.unit !== unit) return fail('not-a-number');
    const mark = lastMark(amount.digits);
    const number = readDecimal(amount.digits, isDecimal(mark) ? mark : otherMark(mark));
    return number.ok ? inRange(number.value.number) : number;
  }

  if (example === undefined) return { read, twoWay: undefined };
  const mark = lastMark(example);
  const isSettled = decimals !== undefined || decimal.has(mark) !== grouping.has(mark);
  return { read, twoWay: { example, mark, isDecimal: isDecimal(mark), isSettled } };
}

/** Halves go away from zero, as in a spreadsheet. */
export function rounded(number: number): number {
  return Math.sign(number) * Math.round(Math.abs(number)) + 0;
}

function inRange(number: number): Result<number, NumberProblem> {
  return Number.isSafeInteger(rounded(number)) ? ok(number) : fail('too-large');
}

/** One `12 abc` is a typo, but a column of `12 coins` or `8 / 10` has a unit. */
function sharedUnit(amounts: readonly Amount[], cells: number): string | undefined {
  const counts = new Map<string, number>();
  for (const { unit } of amounts) if (unit) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  for (const [unit, count] of counts) {
    if (count * 2 >= cells && (count > 1 || unit === '/')) return unit;
  }
  return undefined;
}

type Marks = Record<'decimal' | 'grouping', Set<DecimalMark>> & { example: string | undefined };

/** What the cells that read only one way, such as `76.5` and `1,000,000`, use each mark for. */
function marksIn(amounts: readonly Amount[]): Marks {
  const decimal = new Set<DecimalMark>();
  const grouping = new Set<DecimalMark>();
  let example: string | undefined;
  for (const { digits } of amounts) {
    const mark = lastMark(digits);
    const reading = readDecimal(digits, mark);
    if (!reading.ok || !digits.includes(mark)) continue;
    if (reading.value.ambiguous) example ??= digits;
    else if (digits.indexOf(mark) < digits.lastIndexOf(mark)) grouping.add(mark);
    else {
      decimal.add(mark);
      if (digits.includes(otherMark(mark))) grouping.add(otherMark(mark));
    }
  }
  return { decimal, grouping, example };
}

function lastMark(digits: string): DecimalMark {
  return digits.lastIndexOf(',') > digits.lastIndexOf('.') ? ',' : '.';
}

function otherMark(mark: DecimalMark): DecimalMark {
  return mark === '.' ? ',' : '.';
}
