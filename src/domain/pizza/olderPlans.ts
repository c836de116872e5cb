// What plans and links of earlier releases need, so that they open with the same results.
import { readWholeNumber, toAscii } from '../numbers.ts';
import { fieldFigure } from './figures.ts';
import { pizzasNeeded, planParty } from './party.ts';
import { withText, type Plan } from './plan.ts';
import { toStoredText } from './typedText.ts';

/** A longer rise than this was always made in the fridge. */
const MAX_WARM_RISE_MINUTES = 6 * 60;

/** The number of pizzas did not go by their area, so for another size than 30 cm it is now typed in. */
export function upgradePlan(old: Plan): Plan {
  const rise = fieldFigure(old, 'riseTime');
  const plan: Plan =
    rise.ok && rise.value > MAX_WARM_RISE_MINUTES ? { ...old, risesIn: 'fridge' } : old;
  const { guests, area } = planParty(plan);
  if (plan.entries.pizzas || !guests.ok || (area.ok && area.value === 1)) return plan;
  return withText(plan, 'pizzas', String(pizzasNeeded(guests.value, 1)));
}

/** Version 1 wrote all of these, always. */
const REQUIRED_KEYS = [
  'units',
  'pizzas',
  'persons',
  'can',
  'side',
  'thickness',
  'diameter',
  'friends',
  'slices',
  'hydration',
  'base',
];

/** Rewrites the query of a version 1 link as version 2, keeping its four results. */
export function upgradeVersion1(old: URLSearchParams): URLSearchParams {
  const mark = old.get('decimal') === 'comma' ? ',' : '.';
  const params = new URLSearchParams(
    [...old].map(([key, text]): [string, string] => [key, toStoredText(text, mark)]),
  );

  // The number of pizzas was not worked out from the guests, and opened on 4.
  if (!params.has('pizzas')) params.set('pizzas', '4');

  const slices = readWholeNumber(params.get('slices') ?? '');
  if (slices.ok && slices.value !== 3) {
    params.set('appetite', slices.value < 3 ? 'light' : 'hungry');
  }

  // One field held either dough or flour, in grams or ounces. Those two now count in pounds.
  const base = params.get('base');
  const stock = base === 'flour' ? 'haveFlour' : 'haveDough';
  const [grams, ounces] = [params.get('haveBase'), params.get('haveBase.us')];
  if (grams?.trim()) params.set(stock, grams);
  if (ounces?.trim()) params.set(`${stock}.us`, `${ounces} oz`);

  // A whole version 2 link ends with its mode.
  const hasAllKeys = REQUIRED_KEYS.every((key) => params.has(key) || params.has(`${key}.us`));
  if (hasAllKeys && (base === 'flour' || base === 'dough')) params.set('mode', 'bake');
  return params;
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
