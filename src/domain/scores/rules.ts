import { readWholeNumber, type NumberProblem } from '../numbers.ts';
import type { Result } from '../result.ts';
import { LONGEST_TIME, readTime, type TimeProblem } from './times.ts';

export const MOST_PLAYERS = 100_000;

/** What a board does with a new score for a known player. */
export const RULES = ['best', 'total', 'fastest'] as const;

export type Rule = (typeof RULES)[number];

/** What happens when two values meet under one name in an import or a merge. */
export const MERGES = ['best', 'add', 'replace'] as const;

export type Merge = (typeof MERGES)[number];

export function beats(rule: Rule, value: number, other: number): boolean {
  return rule === 'fastest' ? value < other : value > other;
}

/** How a score that is entered at the desk meets the player's standing value. */
export function mergeFor(rule: Rule): Merge {
  return rule === 'total' ? 'add' : 'best';
}

/** A sum may leave the board's range: check it with `fitsRule`. */
export function merged(
  rule: Rule,
  merge: Merge,
  held: number | undefined,
  arriving: number,
): number {
  if (held === undefined || merge === 'replace') return arriving;
  if (merge === 'add') return held + arriving;
  return beats(rule, arriving, held) ? arriving : held;
}

/** Whether a board of this rule can hold the value. */
export function fitsRule(rule: Rule, value: number): boolean {
  return Number.isSafeInteger(value) && (rule !== 'fastest' || (value > 0 && value < LONGEST_TIME));
}

export type ValueProblem = NumberProblem | TimeProblem;

/** Points, or on a Fastest time board milliseconds. */
export function readValue(rule: Rule, text: string): Result<number, ValueProblem> {
  return rule === 'fastest' ? readTime(text) : readWholeNumber(text);
}
