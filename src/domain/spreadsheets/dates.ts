import { MS_PER_DAY, type Day } from '../calendar.ts';
import { LANGUAGES } from '../language.ts';
import { toAscii } from '../numbers.ts';
import { DAY_BEGINS_AT_HOUR, hallDay } from '../scores/periods.ts';

/** Which comes first in a date such as 03/04/2026. */
export const DATE_ORDERS = ['day-first', 'month-first'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

const DATE = /^(\d{1,4})[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d?)\.?(?:$|,? |t)/;
const TIME = /^(\d\d?)[:.](\d\d)(?:[:.](\d\d))?(?:\.\d+)? ?([ap]m)? ?(z|[-+]\d\d:?\d\d)?$/;

/** A date that has lost its format is saved as a count of days. */
const SPREADSHEET_DAYS_BEFORE_1970 = 25_569;

/** Each month's number by its long and short names, in the app's languages. */
const MONTHS = new Map<string, number>();
for (const language of LANGUAGES) {
  for (const length of ['long', 'short'] as const) {
    const names = new Intl.DateTimeFormat(language, { month: length });
    for (let month = 1; month <= 12; month += 1) {
      const name = names.format(Date.UTC(2000, month - 1, 15));
      MONTHS.set(name.toLowerCase().replace('.', ''), month);
    }
  }
}

/** The hall's day for a date, with or without a time. A time before 05:00 belongs to the day before. */
export function readDay(text: string, order: DateOrder, timeZone = 'UTC'): Day | undefined {
  if (/^[3-6]\d{4}$/.test(text)) return Number(text) - SPREADSHEET_DAYS_BEFORE_1970;
  const plain = withMonthAsNumber(toAscii(text).toLowerCase());
  const [date, first = '', second = '', last = ''] = DATE.exec(plain) ?? [];
  if (!date) return undefined;
  const year = Number(first.length === 4 ? first : last.padStart(4, '20'));
  const usual = order === 'day-first' ? [second, first] : [first, second];
  const [month = 0, dayOfMonth = 0] = (first.length === 4 ? [second, last] : usual).map(Number);
  const midnight = Date.UTC(year, month - 1, dayOfMonth);
  if (year < 1970 || year > 2099 || new Date(midnight).getUTCMonth() !== month - 1) {
    return undefined;
  }

  // Programs write a bare date with a time of all zeros.
  const rest = plain.slice(date.length);
  if (/^(?:00:00:00[.0]*z?)?$/.test(rest)) return midnight / MS_PER_DAY;
  const [time, hours = '', minutes = '', , half, offset] = TIME.exec(rest) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  if (!time) return undefined;
  if (!offset) return midnight / MS_PER_DAY - Number(hour < DAY_BEGINS_AT_HOUR);
  const moment = new Date(midnight + (hour * 60 + Number(minutes)) * 60_000).toISOString();
  const at = Date.parse(moment.replace('Z', offset.toUpperCase()));
  return Number.isNaN(at) ? undefined : hallDay(at, timeZone);
}

/** "3 Nov 2026", "Nov 3, 2026" and "2026. november 3." all become 2026-11-3. */
function withMonthAsNumber(text: string): string {
  const named =
    /^(?:(\d+)(?:st|nd|rd|th)?[-/. ]*)?([\p{L}\p{M}]{3,})[-/., ]*(\d+)(?:(?:st|nd|rd|th)?,? (\d{4}))?/u;
  return text.replace(named, (all, before = '', name: string, after: string, year = '') => {
    const month = MONTHS.get(name === 'sept' ? 'sep' : name);
    if (!month) return all;
    if (before.length === 4) return `${before}-${month}-${after}`;
    return before ? `${after.padStart(4, '20')}-${month}-${before}` : `${year}-${month}-${after}`;
  });
}
