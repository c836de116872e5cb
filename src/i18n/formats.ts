import { MS_PER_DAY, type Day } from '../domain/calendar.ts';
import type { Language } from '../domain/language.ts';
import type { DecimalMark } from '../domain/numbers.ts';

const FEW = 5;

interface Formats {
  readonly decimalMark: DecimalMark;
  /** With thousands grouped, and at most `decimals` decimals. */
  readonly number: (value: number, decimals?: number) => string;
  /** The same without grouping. */
  readonly bare: (value: number, decimals?: number) => string;
  readonly signed: (value: number) => string;
  /** With two decimals. No currency is assumed. */
  readonly money: (cents: number) => string;
  /** From a share: 0.25 is 25%. */
  readonly percent: (share: number) => string;
  readonly seconds: (milliseconds: number) => string;
  /** In whole seconds, with minutes once there are any. */
  readonly duration: (milliseconds: number) => string;
  /** A text with its ASCII digits in the language's own. */
  readonly inOwnDigits: (text: string) => string;
  readonly day: (day: Day) => string;
  readonly weekday: (day: Day) => string;
  readonly dateTime: (moment: number) => string;
  readonly list: (items: readonly string[]) => string;
  /** The first few of many items, and how many more there are. */
  readonly someOf: (items: readonly string[]) => string;
  /** The number with the form that suits it: `count(2, 'can', 'cans')` is "2 cans". */
  readonly count: (value: number, one: string, other?: string) => string;
}

export function formatsFor(language: Language): Formats {
  const numbers = cached(
    (options: Intl.NumberFormatOptions) => new Intl.NumberFormat(language, options),
  );
  // Browsers write "AM" and "PM" in Latin letters in Bengali, so it gets the 24-hour clock.
  const dateLocale = language === 'bn' ? 'bn-u-hc-h23' : language;
  const dates = cached(
    (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(dateLocale, options),
  );
  const plurals = new Intl.PluralRules(language);
  const number = (value: number, decimals = 0): string =>
    numbers({ maximumFractionDigits: decimals }).format(value);
  const measure = (unit: string, value: number): string =>
    numbers({ style: 'unit', unit, unitDisplay: 'narrow' }).format(value);

  return {
    decimalMark: number(0.5, 1).includes(',') ? ',' : '.',
    number,
    bare: (value, decimals = 0) =>
      numbers({ useGrouping: false, maximumFractionDigits: decimals }).format(value),
    signed: (value) => numbers({ signDisplay: 'exceptZero' }).format(value).replace('-', '−'),
    money: (cents) => numbers({ minimumFractionDigits: 2 }).format(cents / 100),
    percent: (share) => numbers({ style: 'percent' }).format(share),
    seconds: (milliseconds) =>
      numbers({
        style: 'unit',
        unit: 'second',
        unitDisplay: 'narrow',
        minimumFractionDigits: 1,
        maximumFractionDigits: 1,
      }).format(milliseconds / 1000),
    duration(milliseconds) {
      const total = Math.round(milliseconds / 1000);
      const minutes = total < 60 ? '' : `${measure('minute', Math.floor(total / 60))} `;
      return minutes + measure('second', total % 60);
    },
    day: (day) => dates({ dateStyle: 'medium', timeZone: 'UTC' }).format(day * MS_PER_DAY),
    weekday: (day) => dates({ weekday: 'long', timeZone: 'UTC' }).format(day * MS_PER_DAY),
    inOwnDigits: (text) => text.replace(/\d/g, (digit) => number(Number(digit))),
    dateTime: (moment) => dates({ dateStyle: 'medium', timeStyle: 'short' }).format(moment),
    list: (items) => new Intl.ListFormat(language).format(items),
    someOf: (items) =>
      items.slice(0, FEW).join(', ') +
      (items.length > FEW ? ` +${number(items.length - FEW)}` : ''),
    count: (value, one, other = one) =>
      `${number(value, 2)} ${plurals.select(value) === 'one' ? one : other}`,
  };
}

/** Making an `Intl` formatter costs far more than using it. */
function cached<Options, Formatter>(
  make: (options: Options) => Formatter,
): (options: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (options) => {
    const key = JSON.stringify(options);
    const formatter = made.get(key) ?? make(options);
    made.set(key, formatter);
    return formatter;
  };
}
