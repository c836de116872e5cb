/** A calendar date, as days since 1 January 1970. Unlike hours, these never slip with summer time. */
export type Day = number;

export const MS_PER_DAY = 86_400_000;

/** The date on this device's calendar at a moment. */
export function dayOf(moment: number): Day {
  const date = new Date(moment);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / MS_PER_DAY;
}

export function isoDate(day: Day): string {
  return new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
}

/** Reads the value of a date field. Undefined if it is empty, or before 1970 as a half-typed year is. */
export function readIsoDate(text: string): Day | undefined {
  const day = Date.parse(text) / MS_PER_DAY;
  return Number.isInteger(day) && day >= 0 ? day : undefined;
}

/** The first day of a day's month, or of one that is some months `later`. */
export function firstOfMonth(day: Day, later = 0): Day {
  const date = new Date(day * MS_PER_DAY);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later) / MS_PER_DAY;
}
