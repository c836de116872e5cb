import { greatestCommonDivisor } from '../divisor.ts';
import type { Label } from './vocabulary.ts';

/** What the search for totals needs to know of a row. */
export interface Figure {
  /** Undefined where the score cannot be read. */
  readonly value: number | undefined;
  /** Its score holds digits that cannot be read, which a total may still count. */
  readonly isGarbled: boolean;
  /** What its name or its first cell says. */
  readonly label: Label;
  readonly hasRank: boolean;
  /** It has a date or a team beside its name, as totals seldom do. */
  readonly hasDetails: boolean;
  /** A blank line or another board follows. */
  readonly endsSection: boolean;
}

export type Verdict = 'total' | 'maybe-total' | undefined;

/** A total, an average, a highest, a lowest and a count. */
const LONGEST_FOOTER = 5;

/** 30 is the sum of 10 and 20 by chance. A sum of this many common steps hardly is. */
const STEPS_BEYOND_CHANCE = 20;

/** Tells totals by arithmetic first. A word alone is not enough: someone may play as "Total". */
export function findTotals(figures: readonly Figure[]): Verdict[] {
  const scored = figures.filter(({ value }) => value !== undefined);
  const all = new Tally();
  let section = new Tally();
  let seen = 0;
  let followsTotal = false;

  function judge(figure: Figure, value: number): Verdict {
    const { label, hasRank, hasDetails, endsSection } = figure;
    const summed = [section, all].find((tally) => tally.addsUpTo(value));
    if (hasRank) return summed && value > 0 && label === 'total' ? 'total' : undefined;
    if (hasDetails && !label) return summed && 'maybe-total';
    if (seen === 1) return judgeFirst(figure, value, scored.slice(1));

    const isInFooter = scored.length - seen < LONGEST_FOOTER;
    const isLast = isInFooter && scored.slice(seen).every((next) => isSummary(next, all));
    if (summed) {
      const isPlaced = (isLast || endsSection) && !summed.countsUpTo(value);
      return label || isPlaced || summed.isBeyondChance() ? 'total' : 'maybe-total';
    }
    if (followsTotal && isLast && isSummary(figure, all)) return 'total';
    // A bad row spoils the sum, but the total that counts it is still more than all the others.
    if (isLast && all.hasGarbled && all.count > 1 && value > all.sum) return 'total';

    // The sums do not tell, so a label counts, if its figure could be what it says.
    switch (label) {
      case 'average':
        return section.hasMiddle(value) || (isLast && all.spans(value)) ? 'total' : 'maybe-total';
      case 'total':
        return value === section.sum || (isLast && value >= all.highest) ? 'total' : 'maybe-total';
      default:
        return label && value === section.sum ? 'total' : undefined;
    }
  }

  return figures.map((figure) => {
    const { value } = figure;
    if (value === undefined) {
      all.hasGarbled ||= figure.isGarbled;
      section = figure.isGarbled ? section : new Tally();
      return undefined;
    }
    seen += 1;
    const verdict = judge(figure, value);
    followsTotal = verdict === 'total';
    if (!followsTotal) [all, section].forEach((tally) => tally.add(value));
    if (followsTotal || figure.endsSection) section = new Tally();
    return verdict;
  });
}

/** A total may stand on top, but so does a leader who has as much as the others together. */
function judgeFirst(
  { label, endsSection }: Figure,
  value: number,
  others: readonly Figure[],
): Verdict {
  const below = new Tally();
  for (const other of others) below.add(other.value ?? 0);
  const isLabelled = label === 'total';
  if (!below.addsUpTo(value)) return isLabelled ? 'maybe-total' : undefined;
  return isLabelled || endsSection || below.isBeyondChance() ? 'total' : 'maybe-total';
}

function isSummary({ value = NaN, label }: Figure, above: Tally): boolean {
  const { sum, highest, lowest, count } = above;
  return (
    label !== undefined || above.hasMiddle(value) || [sum, highest, lowest, count].includes(value)
  );
}

/** The scores so far. */
class Tally {
  sum = 0;
  count = 0;
  highest = -Infinity;
  lowest = Infinity;
  hasGarbled = false;
  #notZero = 0;
  #latest = 0;
  /** The greatest common divisor, in thousandths. */
  #step = 0;

  add(value: number): void {
    this.sum += value;
    this.count += 1;
    this.highest = Math.max(this.highest, value);
    this.lowest = Math.min(this.lowest, value);
    this.#notZero += Number(value !== 0);
    this.#latest = value;
    this.#step = greatestCommonDivisor(Math.round(Math.abs(value) * 1000), this.#step);
  }

  /** A total of decimals may itself have been rounded to one place. */
  addsUpTo(value: number): boolean {
    return this.#notZero > 1 && Math.abs(value - this.sum) < 0.051;
  }

  /** As in 10, 20, 30. */
  countsUpTo(value: number): boolean {
    return this.count === 2 && this.#latest * 3 === value * 2;
  }

  isBeyondChance(): boolean {
    return (Math.abs(this.sum) * 1000) / this.#step >= STEPS_BEYOND_CHANCE;
  }

  spans(value: number): boolean {
    return this.lowest <= value && value <= this.highest;
  }

  /** An average may have been rounded either way. */
  hasMiddle(value: number): boolean {
    return Math.abs(value - this.sum / this.count) < 1;
  }
}
