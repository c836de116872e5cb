import { dayOf } from '../../domain/calendar.ts';
import type { Plan } from '../../domain/pizza/plan.ts';
import type { Messages } from '../../i18n/messages.ts';

/** A meal with no day is counted from this one, on which no clocks change. */
const ANY_DAY = '2001-01-15';

/** A length of time, such as `2 h 55 min`. It has seconds only if there are any. */
export function duration(minutes: number, { format, pizza: { units } }: Messages): string {
  const seconds = Math.round(minutes * 60);
  const parts = [
    [Math.floor(seconds / 3600), units.h],
    [Math.floor(seconds / 60) % 60, units.min],
    [seconds % 60, units.s],
  ] as const;
  const shown = parts.filter(
    ([amount, unit]) => amount > 0 || (seconds === 0 && unit === units.min),
  );
  return shown.map(([amount, unit]) => `${format.number(amount)}\u00A0${unit}`).join(' ');
}

/** The time and the day, some minutes from the meal. With no time to eat, how long before or after it. */
export function when(
  { eatingAt, eatingOn }: Plan,
  minutes: number,
  is24Hour: boolean,
  words: Messages,
): { time: string; day: string } {
  const text = words.pizza.timetable;
  const meal = new Date(`${eatingOn || ANY_DAY}T${eatingAt}`).getTime();
  // Counting in real time keeps each step's length on a night when the clocks change.
  const moment = new Date(meal + Math.round(minutes * 60) * 1000);
  if (Number.isNaN(moment.getTime())) {
    if (minutes === 0) return { time: text.mealtime, day: '' };
    const time = duration(Math.abs(minutes), words);
    return { time: `${time} ${minutes < 0 ? text.before : text.after}`, day: '' };
  }
  const time = text.clock(
    moment.getHours(),
    String(moment.getMinutes()).padStart(2, '0'),
    is24Hour,
  );
  const day = dayOf(moment.getTime());
  return { time, day: eatingOn ? words.format.weekday(day) : text.daysAway(day - dayOf(meal)) };
}
