export const UNIT_SYSTEMS = ['metric', 'us'] as const;

export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

/** In metric: centimetres, millilitres and grams. In US: inches, fluid ounces and ounces. */
export type Quantity = 'length' | 'volume' | 'weight';

/** Exact, by the units' definitions. */
const METRIC_IN_ONE_US: Readonly<Record<Quantity, number>> = {
  length: 2.54,
  volume: 29.5735295625,
  weight: 28.349523125,
};

export function toMetric(amount: number, quantity: Quantity, from: UnitSystem): number {
  return from === 'us' ? amount * METRIC_IN_ONE_US[quantity] : amount;
}

export function fromMetric(amount: number, quantity: Quantity, to: UnitSystem): number {
  return to === 'us' ? amount / METRIC_IN_ONE_US[quantity] : amount;
}
