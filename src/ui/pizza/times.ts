import type { Messages } from '../../i18n/messages.ts';

const SECONDS_PER_MINUTE = 60;
const MINUTES_PER_HOUR = 60;
const MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR;

export interface TimeOfDay {
  /** Counted from midnight. */
  readonly minutes: number;
  readonly is24Hour: boolean;
}

/** Reads the value of a time field. */
export function timeOfDay(value: string, is24Hour: boolean): TimeOfDay | null {
  if (!value) return null;
  const [hour = 0, minute = 0] = value.split(':').map(Number);
  return { minutes: hour * MINUTES_PER_HOUR + minute, is24Hour };
}

/** A length of time, such as `2 h 55 min`. It has seconds only if there are any. */
export function duration(minutes: number, { format, pizza: { units } }: Messages): string {
  const seconds = Math.round(minutes * SECONDS_PER_MINUTE);
  const wholeMinutes = Math.floor(seconds / SECONDS_PER_MINUTE);
  const parts = [
    [Math.floor(wholeMinutes / MINUTES_PER_HOUR), units.h],
    [wholeMinutes % MINUTES_PER_HOUR, units.min],
    [seconds % SECONDS_PER_MINUTE, units.s],
  ] as const;
  const shown = parts.filter(
    ([amount, unit]) => amount > 0 || (seconds === 0 && unit === units.min),
  );
  return shown.map(([amount, unit]) => `${format.number(amount)}\u00A0${unit}`).join(' ');
}

/** The time `offset` minutes after eating. */
export function clockTime(eatingAt: TimeOfDay, offset: number, words: Messages): string {
  const { minutes } = momentOf(eatingAt, offset);
  const hour = Math.floor(minutes / MINUTES_PER_HOUR);
  const minute = String(minutes % MINUTES_PER_HOUR).padStart(2, '0');
  return words.pizza.timetable.clock(hour, minute, eatingAt.is24Hour);
}

/** A step's time and, if it is another one, its day. With no time to eat, how long before or after. */
export function whenItStarts(
  eatingAt: TimeOfDay | null,
  offset: number,
  words: Messages,
): { time: string; remark: string } {
  const text = words.pizza.timetable;
  if (eatingAt) {
    const { days } = momentOf(eatingAt, offset);
    const remark = days < 0 ? text.daysBefore(-days) : text.daysAfter(days);
    return { time: clockTime(eatingAt, offset, words), remark: days === 0 ? '' : remark };
  }
  if (offset === 0) return { time: text.mealtime, remark: '' };
  return { time: duration(Math.abs(offset), words), remark: offset < 0 ? text.before : text.after };
}

/** A step's time and day as one phrase, for use in a sentence. */
export function momentInWords(eatingAt: TimeOfDay, offset: number, words: Messages): string {
  const { time, remark } = whenItStarts(eatingAt, offset, words);
  return remark ? `${time} (${remark})` : time;
}

function momentOf(eatingAt: TimeOfDay, offset: number): { days: number; minutes: number } {
  // Rounded to the second first, so that floating-point error cannot cost a minute.
  const seconds = Math.round((eatingAt.minutes + offset) * SECONDS_PER_MINUTE);
  const minutes = Math.floor(seconds / SECONDS_PER_MINUTE);
  const days = Math.floor(minutes / MINUTES_PER_DAY);
  return { days, minutes: minutes - days * MINUTES_PER_DAY };
}
