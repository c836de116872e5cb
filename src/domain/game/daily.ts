import type { Day } from '../calendar.ts';

/** Puzzle number 1 is that of 1 December 2026. */
export const FIRST_PUZZLE_DAY: Day = 20_788;

/** The puzzles before 1 January 2027 have a theme in place of a riddle. */
export const FIRST_RIDDLE_DAY: Day = 20_819;

/** A device whose date is set before the first puzzle still gets one, but with no number. */
export function puzzleNumber(day: Day): number | undefined {
  return day < FIRST_PUZZLE_DAY ? undefined : day - FIRST_PUZZLE_DAY + 1;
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
