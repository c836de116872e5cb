import { roundDown, roundUp } from './rounding.ts';

export const DOUGH_GRAMS_PER_PIZZA = 200;
export const DOUGH_GRAMS_PER_PERSON = 20;
export const SAUCE_ML_PER_PIZZA = 125;
export const SLICES_PER_PIZZA = 8;

/**
 * Grams of dough for `pizzas` that each serve `persons`.
 * @throws RangeError naming an argument that is out of range.
 */
export function calculateDoughRequirement(pizzas: number, persons: number): number {
  checkCount('pizzas', pizzas, 0);
  checkCount('persons', persons, 1);
  return pizzas * (persons * DOUGH_GRAMS_PER_PERSON + DOUGH_GRAMS_PER_PIZZA);
}

/**
 * Cans of sauce to buy, each of `canMl` millilitres.
 * @throws RangeError naming an argument that is out of range.
 */
export function calculateSauceRequirement(pizzas: number, canMl: number): number {
  checkCount('pizzas', pizzas, 0);
  checkMeasure('canMl', canMl);
  return finite('canMl', roundUp((pizzas * SAUCE_ML_PER_PIZZA) / canMl));
}

/**
 * Whole pizzas that one cube of cheese covers. This is Lilly's own formula, and on purpose not the
 * disc's area. It depends on the unit, so every length is in centimetres.
 * @throws RangeError naming an argument that is out of range.
 */
export function calculateCheeseCubeCoverage(
  sideCm: number,
  thicknessCm: number,
  diameterCm: number,
): number {
  checkMeasure('sideCm', sideCm);
  checkMeasure('thicknessCm', thicknessCm);
  checkMeasure('diameterCm', diameterCm);
  const pizzas = roundDown(sideCm ** 3 / (thicknessCm * Math.PI * diameterCm));
  return finite('sideCm, thicknessCm or diameterCm', pizzas);
}

/**
 * Slices that remain when `friends` share `pizzas` evenly, at eight slices a pizza.
 * @throws RangeError naming an argument that is out of range.
 */
export function calculateLeftOverSlices(pizzas: number, friends: number): number {
  checkCount('pizzas', pizzas, 0);
  checkCount('friends', friends, 1);
  return (pizzas * SLICES_PER_PIZZA) % friends;
}

function checkCount(name: string, value: number, min: number): void {
  if (Number.isSafeInteger(value) && value >= min) return;
  throw new RangeError(`${name} must be a whole number from ${min} up, not ${String(value)}`);
}

function checkMeasure(name: string, value: number): void {
  if (Number.isFinite(value) && value > 0) return;
  throw new RangeError(`${name} must be finite and above 0, not ${String(value)}`);
}

function finite(culprit: string, result: number): number {
  if (Number.isFinite(result)) return result;
  throw new RangeError(`${culprit} is too extreme to give a finite result`);
}
