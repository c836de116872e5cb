import { readWholeNumber, type NumberProblem } from '../numbers.ts';
import type { Result } from '../result.ts';
import { MAX_TIME_LENGTH, readTime, type TimeProblem } from './times.ts';

export const MAX_PLAYERS = 100_000;

/** An import may take a hall to this many scores. Single scores are never refused for it. */
export const MAX_SCORES = 1_000_000;

/** What a board does with a new score for a known player. */
export const RULES = ['best', 'total', 'fastest', 'lowest'] as const;

export type Rule = (typeof RULES)[number];

export function isLowerBetter(rule: Rule): boolean {
  return rule === 'fastest' || rule === 'lowest';
}

export function beats(rule: Rule, value: number, other: number): boolean {
  return isLowerBetter(rule) ? value < other : value > other;
}

/** A player's value after one more score. A sum may leave the board's range: check it with `fitsRule`. */
export function valueAfter(rule: Rule, held: number | undefined, score: number): number {
  if (held === undefined) return score;
  if (rule === 'total') return held + score;
  return beats(rule, score, held) ? score : held;
}

/** Whether a board of this rule can hold the value. */
export function fitsRule(rule: Rule, value: number): boolean {
  return (
    Number.isSafeInteger(value) && (rule !== 'fastest' || (value > 0 && value < MAX_TIME_LENGTH))
  );
}

/** The mark by which an entry says that its values are times. */
export function kindOfValue(rule: Rule): { isTime?: true } {
  return rule === 'fastest' ? { isTime: true } : {};
}

export type ValueProblem = NumberProblem | TimeProblem;

/** Points, or on a Fastest time board milliseconds. */
export function readValue(rule: Rule, text: string): Result<number, ValueProblem> {
  return rule === 'fastest' ? readTime(text) : readWholeNumber(text);
}
