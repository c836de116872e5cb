import type { Day } from '../calendar.ts';
import type { Days } from './periods.ts';

/** One result: a board, a player, a value, and the day on which it was played. */
export interface Score {
  readonly id: string;
  readonly entry: string;
  /** Which of its entry's scores this is. Undefined if the entry is just this score. */
  readonly index: number | undefined;
  /** Grows with every score that is recorded. Its whole part is the entry's number. */
  readonly order: number;
  readonly board: string;
  readonly player: string;
  /** The spelling of the player's name under which it was entered. */
  readonly name: string;
  /** False once it has been taken back. */
  readonly stands: boolean;
  readonly value: number;
  readonly isTime: boolean;
  /** Whether it sets the player's total, instead of adding to it. */
  readonly isTotal: boolean;
  /** A score with no day counts for All time only. */
  readonly day: Day | null;
  readonly tie?: number | undefined;
  readonly onlyAfter?: Day | undefined;
}

/** A date before 1 January 2020 comes from a clock that was never set. */
const FIRST_REAL_DAY = 18_262;

const MAX_SCORES_PER_ENTRY = 2 ** 25;

export function scoreId(entry: string, index: number | undefined): string {
  return index === undefined ? entry : `${entry}:${index}`;
}

export function orderOf(seq: number, index = 0): number {
  return seq + index / MAX_SCORES_PER_ENTRY;
}

/** `playedOn` as a change has it: absent for the day of its entry. */
export function dayPlayed(playedOn: Day | null | undefined, entryDay: Day): Day | null {
  if (playedOn !== undefined) return playedOn;
  return entryDay < FIRST_REAL_DAY ? null : entryDay;
}

/** Whether a score of this day belongs to a period. `days` is undefined for All time. */
export function isWithin(day: Day | null, days: Days | undefined): boolean {
  return !days || (day !== null && day >= days.first && day <= days.last);
}

export function countsIn({ stands, day, onlyAfter }: Score, days: Days | undefined): boolean {
  if (!stands || !isWithin(day, days)) return false;
  return onlyAfter === undefined || (days !== undefined && days.first > onlyAfter);
}
