/** The floating-point error of a few multiplications and a unit conversion, relative to the result. */
const RELATIVE_TOLERANCE = 8 * Number.EPSILON;

/** 15.000000000000002 cans are 15 cans, not 16. */
export function roundUp(amount: number): number {
  return Math.ceil(snapToWhole(amount));
}

export function roundDown(amount: number): number {
  return Math.floor(snapToWhole(amount));
}

/** How much more is needed. A difference that is only floating-point error counts as none. */
export function shortfall(needed: number, atHand: number): number {
  return needed - atHand > needed * RELATIVE_TOLERANCE ? needed - atHand : 0;
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function snapToWhole(amount: number): number {
  const whole = Math.round(amount);
  return Math.abs(amount - whole) <= amount * RELATIVE_TOLERANCE ? whole : amount;
}
