import type { Label } from './vocabulary.ts';

/** What the search for totals needs to know of a row. */
export interface Figure {
  /** Undefined where the score cannot be read. */
  readonly value: number | undefined;
  /** What its name or its first cell says. */
  readonly label: Label;
  /** It has a rank or a date before its name, as totals seldom do. */
  readonly hasRank: boolean;
  /** Nobody adds up lap times without saying so. */
  readonly isTime: boolean;
  /** A blank line, another board or the end of the table follows. */
  readonly endsSection: boolean;
}

type Verdict = 'total' | 'maybe-total' | undefined;

/** Among small numbers, such as wins, one is often the sum of the others by chance. */
const MIN_SURE_SUM = 1000;

interface RunningSum {
  readonly sum: number;
  /** How many of the scores are not zero. */
  readonly count: number;
  /** The scores' greatest common divisor, in thousandths. */
  readonly step: number;
}

const NOTHING: RunningSum = { sum: 0, count: 0, step: 0 };

/** Finds the rows that add up others. A row that could as well be a player is only a `maybe-total`. */
export function findTotals(figures: readonly Figure[]): Verdict[] {
  const hasUnread = figures.some(({ value }) => value === undefined);
  const top = figures.findIndex(({ value }) => value !== undefined);
  const lastPlayer = figures.findLastIndex(({ value, label }) => value !== undefined && !label);
  const below = figures.slice(top + 1).reduce((sum, { value = 0 }) => add(sum, value), NOTHING);
  // `sure` leaves out the rows that may be totals.
  let [all, sure, section] = [NOTHING, NOTHING, NOTHING];
  let [lowest, highest] = [Infinity, -Infinity];
  let above: Verdict;

  function judge({ value, label, hasRank, isTime, endsSection }: Figure, index: number): Verdict {
    if (value === undefined) return undefined;
    // A total of decimals may itself have been rounded to one place.
    const summed = (index === top ? [below] : [section, all, sure]).find(
      ({ sum, count }) => count > (label ? 0 : 1) && Math.abs(value - sum) < 0.051,
    );
    if (hasRank) return summed && summed.count > 1 && label === 'total' ? 'total' : undefined;
    const isLast = index > top && index >= lastPlayer;
    if (summed) {
      // Round scores add up by chance, as 100 and 200 do to 300. That is unlikely if the sum is many times their common divisor.
      const steps = (value * 1000) / summed.step;
      // A total mostly stands last, and a winner first.
      const fewestSteps = endsSection || isLast ? 8 : index === top ? 100 : 20;
      const isSure = value >= MIN_SURE_SUM && steps >= fewestSteps;
      return label || (isSure && !isTime) ? 'total' : 'maybe-total';
    }
    if (label === 'best') return 'maybe-total';
    // Someone may play as "Total", so a label counts only if its figure could be what it says.
    if (label === 'total') return isLast && value >= highest ? 'total' : 'maybe-total';
    const isMiddling =
      (index >= lastPlayer - 1 || endsSection) && lowest <= value && value <= highest;
    if (label === 'average') return isMiddling ? 'total' : 'maybe-total';
    // An average often stands under a total.
    if (above && isLast && Math.abs(value - sure.sum / sure.count) < 0.5) return above;
    // An unread score spoils the sum, but a total that counts it is still more than all the others.
    return isLast && hasUnread && all.count > 1 && value > all.sum ? 'maybe-total' : undefined;
  }

  return figures.map((figure, index) => {
    const { value, endsSection } = figure;
    const verdict = judge(figure, index);
    above = verdict;
    if (value !== undefined && !verdict) sure = add(sure, value);
    if (value !== undefined && verdict !== 'total') {
      [all, section] = [add(all, value), add(section, value)];
      [lowest, highest] = [Math.min(lowest, value), Math.max(highest, value)];
    }
    if (verdict === 'total' || endsSection) section = NOTHING;
    return verdict;
  });
}

function add({ sum, count, step }: RunningSum, value: number): RunningSum {
  return {
    sum: sum + value,
    count: count + Number(value !== 0),
    step: greatestCommonDivisor(Math.round(Math.abs(value) * 1000), step),
  };
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
