import { dayOf, type Day } from '../calendar.ts';
import type { WordSource } from './deck.ts';
import { hash } from './random.ts';

/** Puzzle number 1 is that of 1 December 2026. */
export const FIRST_PUZZLE_DAY: Day = 20_788;

/** A device whose date is set before the first puzzle still gets one, but with no number. */
export function puzzleNumber(day: Day): number | undefined {
  return day < FIRST_PUZZLE_DAY ? undefined : day - FIRST_PUZZLE_DAY + 1;
}

/** The seed is the same for everyone on a calendar date, wherever and whenever in the day they play. */
export function dailySeed(day: Day, source: WordSource): number {
  return hash(`daily ${day} ${source.list}`);
}

/**
 * The date whose daily these grids are, unless it has passed.
 * A friend further east may already be playing tomorrow's.
 */
export function dailyDay(seed: number, source: WordSource, moment: number): Day | undefined {
  if (source.list === 'own' || source.theme !== 'all') return undefined;
  const today = dayOf(moment);
  return [today, today + 1].find((day) => dailySeed(day, source) === seed);
}

/** The minutes until midnight on this device's calendar, rounded up. */
export function minutesToNextDaily(moment: number): number {
  return Math.ceil((new Date(moment).setHours(24, 0, 0, 0) - moment) / 60_000);
}

export interface Streaks {
  readonly current: number;
  readonly longest: number;
}

/** Runs of days in a row. Today may still be to come without breaking the current one. */
export function streaks(days: readonly Day[], today: Day): Streaks {
  const runs = new Map<Day, number>();
  let longest = 0;
  for (const day of days.toSorted((a, b) => a - b)) {
    const run = (runs.get(day - 1) ?? 0) + 1;
    runs.set(day, run);
    longest = Math.max(longest, run);
  }
  return { current: runs.get(today) ?? runs.get(today - 1) ?? 0, longest };
}
