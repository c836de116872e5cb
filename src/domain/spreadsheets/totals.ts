import { mentions, says } from './vocabulary.ts';

/** What the search for totals needs to know of a row. */
export interface Figure {
  /** Undefined where the score cannot be read. */
  readonly value: number | undefined;
  /** Its name or, if it has none, its first cell. */
  readonly label: string;
  /** It has a rank or a day, as totals have not. */
  readonly isPlayer: boolean;
  /** A blank line, another board or the end of the table follows. */
  readonly endsSection: boolean;
}

/** Finds the rows that may sum up others. One is a `total` if both its label and its figure say so. The rest are asked about. */
export function findTotals(figures: readonly Figure[]): Map<Figure, 'total' | 'maybe'> {
  const read = figures.filter(({ value }) => value !== undefined);
  const labelled = new Set(read.filter(({ label, isPlayer }) => !isPlayer && sumsUp(label)));
  const all = read.reduce((sum, { value = 0 }) => sum + value, 0);
  const [first, last] = read.filter(({ value }) => value).length > 2 ? [read[0], read.at(-1)] : [];
  const isHalf = (row?: Figure): boolean => isNear((row?.value ?? NaN) * 2, all);
  // An unread score spoils the sum, but a total that counts it is still more than all the others.
  const isOverHalf = read.length < figures.length && (last?.value ?? NaN) * 2 > all;
  const whole = isHalf(last) || isOverHalf ? last : isHalf(first) && first;

  // In the middle of a list, a sum of small scores is only chance.
  const sums = sumsAmong(read, labelled);
  const areTotals = sums.some((row) => row.endsSection || labelled.has(row));
  const found = new Set(whole && !whole.isPlayer ? [whole] : areTotals ? sums : []);
  const isSure = (row: Figure): boolean =>
    labelled.has(row) && (found.has(row) || says(row.label, 'score'));
  return new Map([...labelled, ...found].map((row) => [row, isSure(row) ? 'total' : 'maybe']));
}

/** The rows that equal the sum of their section or of all players above, or the average under such a row. */
function sumsAmong(rows: readonly Figure[], labelled: ReadonlySet<Figure>): Figure[] {
  let all = { sum: 0, count: 0 };
  let section = { sum: 0, count: 0 };
  let isTotal = false;
  return rows.filter((row) => {
    const { value = 0 } = row;
    const isSum = [all, section].some(({ sum, count }) => count > 1 && isNear(value, sum));
    const isAverage = isTotal && Math.abs(value - all.sum / all.count) <= 0.5;
    isTotal = !row.isPlayer && (isSum || isAverage);
    if (!isTotal && !labelled.has(row) && value !== 0) {
      all = { sum: all.sum + value, count: all.count + 1 };
      section = { sum: section.sum + value, count: section.count + 1 };
    }
    if (isTotal || row.endsSection) section = { sum: 0, count: 0 };
    return isTotal;
  });
}

/** "Total", "Average" and "High score". */
function sumsUp(label: string): boolean {
  return mentions(label, 'total', 'average') || says(label, 'score');
}

/** A total of decimals may itself have been rounded to one place. */
function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) < 0.11;
}
