import type { Day } from '../calendar.ts';
import type { Days } from './periods.ts';
import { beats, type Rule } from './rules.ts';
import type { Score } from './score.ts';

/** What some scores of one player come to under a board's rule. Tallies can be joined in any order. */
export interface Tally {
  readonly value: number;
  /** The order of the score with which the value was reached, which breaks ties. It is -1 for a total of noughts. */
  readonly reached: number;
  /** The order and the day of the first score. They decide on the Monday bonus, and on the date of a Monday. */
  readonly first: number;
  readonly firstDay: Day;
}

/** `days` is undefined for All time. */
export function countsIn({ day, onlyAfter }: Score, days: Days | undefined): boolean {
  if (!days) return onlyAfter === undefined;
  return (
    day !== null && day >= days.first && day <= days.last && days.first > (onlyAfter ?? -Infinity)
  );
}

export function tallyOf(rule: Rule, { value, order, tie, day, recordedOn }: Score): Tally {
  const reached = tie ?? (rule === 'total' && value === 0 ? -1 : order);
  return { value, reached, first: order, firstDay: day ?? recordedOn };
}

export function joinTallies(rule: Rule, a: Tally | undefined, b: Tally): Tally {
  if (!a) return b;
  const { first, firstDay } = a.first < b.first ? a : b;
  if (rule === 'total') {
    return { value: a.value + b.value, reached: Math.max(a.reached, b.reached), first, firstDay };
  }
  const isBetter = a.value === b.value ? b.reached < a.reached : beats(rule, b.value, a.value);
  const { value, reached } = isBetter ? b : a;
  return { value, reached, first, firstDay };
}
