import { roundUp } from '../../domain/pizza/rounding.ts';
import { fromMetric, type Quantity, type UnitSystem } from '../../domain/pizza/units.ts';
import type { Messages } from '../../i18n/messages.ts';

/** Safely below the 20 that `Intl` allows. */
const MOST_DECIMALS = 15;

/** Two decimals, or as many more as keep a small amount from showing as 0. */
export function decimalsFor(amount: number): number {
  return amount > 0 && amount < 0.1
    ? Math.min(MOST_DECIMALS, 2 - Math.floor(Math.log10(amount)))
    : 2;
}

/** A metric amount in the chosen units, with its unit. */
export function measure(
  metric: number,
  quantity: Quantity,
  units: UnitSystem,
  { format, pizza }: Messages<'pizza'>,
): string {
  const amount = fromMetric(metric, quantity, units);
  return `${format.number(amount, decimalsFor(amount))}\u00A0${pizza.units[units][quantity]}`;
}

/** Ounces are rounded up, so that what is bought is enough. The exact grams stand beside them. */
export function weight(grams: number, units: UnitSystem, messages: Messages<'pizza'>): string {
  const metric = measure(grams, 'weight', 'metric', messages);
  if (units === 'metric') return metric;
  const ounces = roundUp(fromMetric(grams, 'weight', 'us') * 100) / 100;
  return `${messages.format.number(ounces, 2)}\u00A0${messages.pizza.units.us.weight} (${metric})`;
}
