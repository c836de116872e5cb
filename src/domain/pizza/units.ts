export const UNIT_SYSTEMS = ['metric', 'us'] as const;

export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

type Quantity = 'length' | 'volume' | 'weight' | 'share' | 'money';

/** `size` is exact, in the metric unit that the rules work in: centimetres, millilitres or grams. */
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
  percent: { quantity: 'share', size: 1, spelling: /^%$/ },
  currency: { quantity: 'money', size: 1, spelling: /^(\p{Sc}|ft|huf|eur|usd|tk|টাকা)$/u },
} as const satisfies Record<string, { quantity: Quantity; size: number; spelling: RegExp }>;

export type Unit = keyof typeof UNITS;

/** The rest are only ever typed. */
export type ShownUnit = Exclude<Unit, 'mm' | 'cl' | 'dl' | 'l' | 'dkg'>;

export function convert(amount: number, from: Unit, to: Unit): number {
  return from === to ? amount : fromMetric(toMetric(amount, from), to);
}

export function fromMetric(amount: number, unit: Unit): number {
  return amount / UNITS[unit].size;
}

export function toMetric(amount: number, unit: Unit): number {
  return amount * UNITS[unit].size;
}

/** The unit that a word stands for, whatever its letter case, spaces and points: `Fl. Oz.` */
export function unitSpelled(word: string): Unit | undefined {
  const plain = word.toLowerCase().replace(/[ .]/g, '');
  return Object.keys(UNITS)
    .filter(isUnit)
    .find((unit) => UNITS[unit].spelling.test(plain));
}

/** The unit in which a cook would give this many grams. */
export function weightUnit(grams: number, system: UnitSystem): ShownUnit {
  const [small, large] = system === 'us' ? (['oz', 'lb'] as const) : (['g', 'kg'] as const);
  return grams < UNITS[large].size ? small : large;
}

function isUnit(name: string): name is Unit {
  return name in UNITS;
}
