import { firstOfMonth, MS_PER_DAY, type Day } from '../calendar.ts';

export const PERIODS = ['today', 'month', 'all'] as const;

export type Period = (typeof PERIODS)[number];

/** A span of the hall's days. Both ends count. */
export interface Days {
  readonly first: Day;
  readonly last: Day;
}

/** A night at the arcade runs past midnight. */
export const DAY_BEGINS_AT_HOUR = 5;

/** An open Monday that is older than this was most likely forgotten. */
const DAYS_A_MONDAY_LASTS = 5;

const clocks = new Map<string, Intl.DateTimeFormat>();

/** The hall's date at a moment. Throws for a time zone that `usableTimeZone` refuses. */
export function hallDay(at: number, timeZone: string): Day {
  const parts = clockIn(timeZone).formatToParts(at);
  const part = (type: string): number => Number(parts.find((each) => each.type === type)?.value);
  const date = Date.UTC(part('year'), part('month') - 1, part('day')) / MS_PER_DAY;
  return part('hour') < DAY_BEGINS_AT_HOUR ? date - 1 : date;
}

/** The name, if it is that of a time zone. `Intl` names none under `TZ=` or `TZ=:/etc/localtime`. */
export function usableTimeZone(name: string | undefined): string | undefined {
  try {
    return name && clockIn(name) ? name : undefined;
  } catch {
    return undefined;
  }
}

export function isMonday(day: Day): boolean {
  return new Date(day * MS_PER_DAY).getUTCDay() === 1;
}

export function isMondayOverdue(firstDay: Day | null, today: Day): boolean {
  return firstDay !== null && today - firstDay > DAYS_A_MONDAY_LASTS;
}

/** The days whose scores count, or undefined for All time. */
export function daysOf(period: Period, today: Day): Days | undefined {
  if (period === 'all') return undefined;
  return { first: period === 'today' ? today : firstOfMonth(today), last: today };
}

function clockIn(timeZone: string): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
    });
  clocks.set(timeZone, clock);
  return clock;
}
