import { keysOf } from '../lists.ts';

export const UNIT_SYSTEMS = ['metric', 'us'] as const;

export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

/** Only units of one quantity can stand in for each other. */
type Quantity = 'length' | 'volume' | 'weight' | 'time' | 'heat' | 'share' | 'money' | Counted;

/** What a field without a unit counts. People type the noun too, as in `2 cans`. */
export type Counted = 'people' | 'pizzas' | 'cans' | 'cubes';

/** `size` is exact, in the unit that the rules work in: centimetres, millilitres, grams, minutes or °C. */
export const UNITS = {
  mm: { quantity: 'length', size: 0.1, spelling: /^(mm|মিমি)$/ },
  cm: { quantity: 'length', size: 1, spelling: /^(cm|centi|সেমি)$/ },
  in: { quantity: 'length', size: 2.54, spelling: /^(in|inch|inches|["”″]|''|col|hüvelyk|ইঞ্চি)$/ },
  ml: { quantity: 'volume', size: 1, spelling: /^(ml|মিলি)$/ },
  cl: { quantity: 'volume', size: 10, spelling: /^cl$/ },
  dl: { quantity: 'volume', size: 100, spelling: /^(dl|deci)$/ },
  l: { quantity: 'volume', size: 1000, spelling: /^(l|liters?|litres?|লিটার)$/ },
  floz: { quantity: 'volume', size: 29.5735295625, spelling: /^(floz|তরলআউন্স)$/ },
  g: { quantity: 'weight', size: 1, spelling: /^(g|gr|gramm?s?|গ্রাম)$/ },
  dkg: { quantity: 'weight', size: 10, spelling: /^(dkg|dag|deka)$/ },
  kg: { quantity: 'weight', size: 1000, spelling: /^(kg|kil[oó]s?|কেজি)$/ },
  oz: { quantity: 'weight', size: 28.349523125, spelling: /^(oz|ounces?|আউন্স)$/ },
  lb: { quantity: 'weight', size: 453.59237, spelling: /^(lbs?|pounds?|পাউন্ড)$/ },
  s: { quantity: 'time', size: 1 / 60, spelling: /^(s|secs?|seconds?|mp|másodperc|সেকেন্ড)$/ },
  min: { quantity: 'time', size: 1, spelling: /^(m|mins?|minutes?|p|perc|মিনিট)$/ },
  h: { quantity: 'time', size: 60, spelling: /^(h|hrs?|hours?|ó|óra|ঘণ্টা|ঘন্টা)$/ },
  d: { quantity: 'time', size: 1440, spelling: /^(d|days?|nap|দিন)$/ },
  celsius: { quantity: 'heat', size: 1, spelling: /^(°?c|℃|°?সে)$/ },
  fahrenheit: { quantity: 'heat', size: 5 / 9, spelling: /^(°?f|℉|°?ফা)$/ },
  percent: { quantity: 'share', size: 1, spelling: /^(%|percent|százalék|শতাংশ)$/ },
  /** Nobody pays hundredths of these. It comes before `currency`, which takes every other sign. */
  wholeCurrency: {
    quantity: 'money',
    size: 1,
    spelling: /^([৳¥₩₹]|[,/]-|ft|huf|forint|tk|bdt|taka|টাকা)$/,
  },
  currency: { quantity: 'money', size: 1, spelling: /^(\p{Sc}|eur|eur[oó]s?|usd|dollars?|gbp)$/u },
  people: {
    quantity: 'people',
    size: 1,
    spelling: /^(people|persons?|friends?|guests?|adults?|child|children|kids?|fő|gyerek|জন)$/,
  },
  pizzas: { quantity: 'pizzas', size: 1, spelling: /^(pizzas?|db|darab|টি|টা|(টি|টা)?পিৎজা)$/ },
  cans: {
    quantity: 'cans',
    size: 1,
    spelling: /^(cans?|tins?|jars?|db|konzerv|doboz|টি|টা|(টি|টা)?ক্যান)$/,
  },
  cubes: { quantity: 'cubes', size: 1, spelling: /^(cubes?|db|kocka|টি|টা|(টি|টা)?কিউব)$/ },
} as const satisfies Record<string, { quantity: Quantity; size: number; spelling: RegExp }>;

export type Unit = keyof typeof UNITS;

/** The other units can be typed, but are never shown. */
export type ShownUnit = Exclude<
  Unit,
  'mm' | 'cl' | 'dl' | 'l' | 'dkg' | 'd' | 'wholeCurrency' | Counted
>;

/** The units that may follow a larger one in a single amount, as in `1 lb 4 oz`. */
export const SMALLER_UNITS: Readonly<Partial<Record<Unit, readonly Unit[]>>> = {
  lb: ['oz'],
  kg: ['dkg', 'g'],
  l: ['dl', 'cl', 'ml'],
  d: ['h'],
  h: ['min'],
  min: ['s'],
};

const FREEZING_IN_FAHRENHEIT = 32;

export function convert(amount: number, from: Unit, to: Unit): number {
  return from === to ? amount : fromMetric(toMetric(amount, from), to);
}

export function fromMetric(amount: number, unit: Unit): number {
  return amount / UNITS[unit].size + (unit === 'fahrenheit' ? FREEZING_IN_FAHRENHEIT : 0);
}

export function toMetric(amount: number, unit: Unit): number {
  return (amount - (unit === 'fahrenheit' ? FREEZING_IN_FAHRENHEIT : 0)) * UNITS[unit].size;
}

/** The unit of this quantity that a word stands for, whatever its case, spaces and points: `Fl. Oz.` */
export function unitSpelled(word: string, quantity: Quantity): Unit | undefined {
  const plain = word.toLowerCase().replace(/[ .]/g, '');
  return keysOf(UNITS).find(
    (unit) => UNITS[unit].quantity === quantity && UNITS[unit].spelling.test(plain),
  );
}
