import { toAscii } from '../numbers.ts';
import { fail, ok, type Result } from '../result.ts';

export const MINUTES_AN_HOUR = 60;
export const MINUTES_A_DAY = 24 * MINUTES_AN_HOUR;

export interface TimeOfDay {
  /** Counted from midnight. */
  readonly minutes: number;
  /** `guessed` is a time such as `6:30`, which does not say which half of the day it means. */
  readonly clock: '24-hour' | '12-hour' | 'guessed';
}

/** A bare hour before this one is taken for the afternoon, since few have pizza for breakfast. */
const FIRST_MORNING_HOUR = 10;

/** "At night" means after midnight for the hours before this one. */
const FIRST_EVENING_HOUR = 5;

const MORNING = /^(am?|de|délelőtt|reggel|সকাল)$/;
const AFTERNOON = /^(pm?|du|délután|দুপুর|বিকাল|বিকেল|সন্ধ্যা)$/;
const NIGHT = /^(tonight|este|éjjel|রাত)$/;
const NOON = /^(noon|midday|dél|délben)$/;

/** Words that may follow the digits and change nothing, like "o'clock". */
const FILLER = /(o'?clock|-?kor|órakor|óra|h|টা(\u09AF\u09BC|\u09DF)?)$/;
const TIME = /^(\D*?)(\d{1,2})(?:[:.,h ]?(\d\d)(?::00)?)?(\D*)$/;

/** Reads `18:30`, `18.30`, `1830`, `6:30 pm`, `6pm`, `este 7` and the like. Null if it is empty. */
export function readTimeOfDay(text: string): Result<TimeOfDay | null, 'not-a-time'> {
  const plain = toAscii(text.replace(/\p{Cf}/gu, ''))
    .trim()
    .toLowerCase();
  if (plain === '') return ok(null);
  if (NOON.test(plain)) return ok({ minutes: MINUTES_A_DAY / 2, clock: '12-hour' });

  const [, before = '', hourText, minuteText = '0', after = ''] = TIME.exec(plain) ?? [];
  const [hour, minute] = [Number(hourText), Number(minuteText)];
  const word = (before + after.replace(FILLER, '')).replace(/[ .]/g, '');
  const at = (hours: number, clock: TimeOfDay['clock']): Result<TimeOfDay, never> =>
    ok({ minutes: (hours * MINUTES_AN_HOUR + minute) % MINUTES_A_DAY, clock });

  const isRealTime = minute < MINUTES_AN_HOUR && (hour < 24 || (hour === 24 && minute === 0));
  if (hourText === undefined || !isRealTime) return fail('not-a-time');
  if (MORNING.test(word) && hour <= 12) return at(hour % 12, '12-hour');
  if (AFTERNOON.test(word) && hour > 0 && hour < 24) return at((hour % 12) + 12, '12-hour');
  if (NIGHT.test(word)) {
    const isEvening = hour >= FIRST_EVENING_HOUR && hour <= 12;
    return at(isEvening ? hour + 12 : hour, '12-hour');
  }
  if (word !== '') return fail('not-a-time');
  if (hour > 12 || hourText.startsWith('0')) return at(hour, '24-hour');
  return at(hour < FIRST_MORNING_HOUR ? hour + 12 : hour, 'guessed');
}
