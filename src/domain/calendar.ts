/** A calendar date, as days since 1 January 1970. Unlike hours, these never slip with summer time. */
export type Day = number;

const MS_A_DAY = 86_400_000;

/** The date on this device's calendar at a moment. */
export function dayOf(moment: number): Day {
  const date = new Date(moment);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / MS_A_DAY;
}

export function isoDate(day: Day): string {
  return new Date(day * MS_A_DAY).toISOString().slice(0, 10);
}
