import { holdsClockTimes, holdsTimes, holdsWords, ranked, type Column } from './columns.ts';
import { fit, isStatistic, mentions } from './vocabulary.ts';

/** What a column of scores should hold. A sheet that is split by machine may hold either. */
type Wanted = 'points' | 'times' | 'either';

function scoreFit({ header }: Column, wanted: Wanted): number {
  const [points, times] = [fit(header, 'score'), fit(header, 'time')];
  if (wanted === 'times') return times > 0 ? times + 2 : points;
  return wanted === 'points' ? points : points || times / 2;
}

function holdsValues({ numbers, kinds }: Column, wanted: Wanted): boolean {
  const times = wanted === 'points' ? 0 : kinds.filter((kind) => kind === 'time').length;
  return (numbers.length + times) * 3 >= Math.max(1, kinds.length);
}

/** Laps are written as times or with decimals, which tells them from the time of day and the lap's number. */
function holdsLaps(column: Column): boolean {
  return holdsTimes(column) ? !holdsClockTimes(column) : !column.numbers.every(Number.isInteger);
}

/** Whether a column holds numbers that are no scores: ranks, row numbers, timestamps, dates such as 20260302, or telephone numbers. */
function holdsSerials({ numbers, values }: Column): boolean {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [first = 0] = sorted;
  return (
    (first === 1 && sorted.every((value, index) => value <= index + 1)) ||
    (numbers.length > 2 && numbers.every((value, index) => value === first + index)) ||
    values.every((value) => /^(?:1\d{9}|1\d{12}|20\d\d[01]\d[0-3]\d|[0+]\d{9,})$/.test(value))
  );
}

/** The columns that could be the scores, the likeliest first. `sum` adds up the others. */
export function scoreColumns(columns: readonly Column[], wanted: Wanted, sum?: Column): Column[] {
  const isPossible = (column: Column): boolean =>
    holdsValues(column, wanted) && !fit(column.header, 'rank') && fit(column.header, 'name') < 2;
  const possible = columns.filter((column) => scoreFit(column, wanted) >= 2 || isPossible(column));
  return ranked(possible, (column) => [
    Number(holdsValues(column, wanted)),
    column === sum ? 1.5 : scoreFit(column, wanted),
    Number(wanted === 'times' && mentions(column.header, 'best')),
    Number(!holdsClockTimes(column)),
    wanted === 'times' ? Number(holdsTimes(column)) + Number(holdsLaps(column)) : 0,
    Number(!holdsSerials(column)),
    // Arcade scores dwarf the levels and ages that stand beside them.
    wanted === 'times' ? 0 : Math.max(0, ...column.numbers),
    // Low scores can look like ranks too. The real ranks come first.
    Number(column.index > 0),
  ]);
}

/** Finds a second column that is as likely to hold the scores as the first, which was taken. */
export function rivalScores(
  [taken, ...others]: readonly Column[],
  wanted: Wanted,
): Column | undefined {
  if (!taken) return undefined;
  const looksBetter = (column: Column): boolean =>
    wanted === 'times' && scoreFit(column, wanted) > 0 && holdsLaps(column) && !holdsLaps(taken);
  return others.find(
    (column) =>
      (scoreFit(column, wanted) === scoreFit(taken, wanted) || looksBetter(column)) &&
      (holdsTimes(column) === holdsTimes(taken) || scoreFit(column, wanted) > 0) &&
      !(holdsSerials(column) || holdsClockTimes(column)),
  );
}

/** The columns of values, right of the names, whose headers could name boards. */
export function boardColumns(columns: readonly Column[]): Column[] {
  const firstWords = columns.find(holdsWords)?.index ?? -1;
  return columns.filter(
    (column) =>
      column.index > firstWords &&
      column.header !== '' &&
      (holdsValues(column, 'either') || holdsOneMark(column)) &&
      !isStatistic(column.header) &&
      Math.max(fit(column.header, 'rank'), fit(column.header, 'name')) < 2,
  );
}

/** A machine that few have played has a column that is empty, or full of one mark such as `x`. */
function holdsOneMark({ values, kinds, numbers }: Column): boolean {
  const marks = new Set(values.filter((_, row) => kinds[row] !== 'number'));
  return marks.size <= Math.min(1, numbers.length);
}

/** Whether the headers of these columns could name machines. "Round 1" and "Round 2" are parts of one contest. */
export function nameMachines(columns: readonly Column[]): boolean {
  const filled = columns.filter(({ values }) => values.length > 0);
  const roundOrYear = /20[1-3]\d|(?<!\d)\p{Nd}{1,2}(?!\d)/gu;
  const stems = new Set(filled.map(({ header }) => header.replace(roundOrYear, '')));
  return stems.size > 1 && stems.size * 2 > filled.length + 1;
}

/** The column that is, in every row, the sum of two or more others. */
export function sumColumn(columns: readonly Column[]): Column | undefined {
  const rowSum = (row: number): number =>
    columns.reduce((sum, { byRow }) => sum + (byRow[row] ?? 0), 0);
  const isSum = ({ byRow, numbers }: Column): boolean =>
    numbers.length > 1 &&
    byRow.every((value = 0, row) => Math.abs(rowSum(row) - 2 * value) < 0.051);
  return columns.length > 2 ? columns.findLast(isSum) : undefined;
}
