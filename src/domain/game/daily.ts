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
