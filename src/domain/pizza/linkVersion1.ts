import { readWholeNumber } from '../numbers.ts';
import { toStoredText } from './typedText.ts';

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
