import { MS_A_DAY, type Day } from './calendar.ts';

/** Day 0, the first of January 1970, was a Thursday: three days after a Monday. */
const DAYS_AFTER_MONDAY = 3;

/** The first day of a day's month, or of one that is some months `later`. */
export function firstOfMonth(day: Day, later = 0): Day {
  const date = new Date(day * MS_A_DAY);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later) / MS_A_DAY;
}

/** The whole weeks, from Monday to Sunday, that a month lies in. */
export function weeksOf(month: Day): Day[][] {
  const monday = month - ((month + DAYS_AFTER_MONDAY) % 7);
  return Array.from({ length: Math.ceil((firstOfMonth(month, 1) - monday) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (__, weekday) => monday + week * 7 + weekday),
  );
}
