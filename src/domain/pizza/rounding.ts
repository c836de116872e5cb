/** What a few multiplications and a unit conversion can lose, as a share of the result. */
const CRUMB = 8 * Number.EPSILON;

/** 15.000000000000002 cans are 15 cans, not 16. */
export function roundUp(amount: number): number {
  return Math.ceil(withoutCrumb(amount));
}

export function roundDown(amount: number): number {
  return Math.floor(withoutCrumb(amount));
}

function withoutCrumb(amount: number): number {
  const whole = Math.round(amount);
  return Math.abs(amount - whole) <= amount * CRUMB ? whole : amount;
}
