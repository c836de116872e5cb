import { toAscii } from '../numbers.ts';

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
const TIME = /^(\D*?)(\d{1,2})(?:[:.,h ]?([0-5]\d)(?::00)?)?(\D*)$/;

/**
 * A time as `<input type="time">` holds it, such as `18:30`, or an empty text if there is none.
 * Plans and links that were made with a text field hold what was typed: `6:30 pm`, `1830`, `este 7`.
 */
export function toClockTime(text: string): string {
  const plain = toAscii(text.replace(/\p{Cf}/gu, ''))
    .trim()
    .toLowerCase();
  if (NOON.test(plain)) return '12:00';
  const [, before = '', digits, minute = '00', after = ''] = TIME.exec(plain) ?? [];
  if (!digits || Number(digits + minute) > 2400) return '';
  const hour = hourOf(digits, (before + after.replace(FILLER, '')).replace(/[ .]/g, ''));
  return hour === undefined ? '' : `${String(hour % 24).padStart(2, '0')}:${minute}`;
}

function hourOf(digits: string, word: string): number | undefined {
  const hour = Number(digits);
  if (MORNING.test(word) && hour <= 12) return hour % 12;
  if (AFTERNOON.test(word) && hour > 0 && hour < 24) return (hour % 12) + 12;
  if (NIGHT.test(word)) return hour >= FIRST_EVENING_HOUR && hour <= 12 ? hour + 12 : hour;
  if (word !== '') return undefined;
  return hour < FIRST_MORNING_HOUR && !digits.startsWith('0') ? hour + 12 : hour;
}
