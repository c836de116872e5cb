import type { Values } from './form.ts';
import {
  calculateCheeseCubeCoverage,
  calculateDoughRequirement,
  calculateSauceRequirement,
  SAUCE_ML_A_PIZZA,
} from './formulas.ts';
import { recipeFor, type Recipe } from './recipe.ts';
import { shareOut, suggestPizzas, type Shares } from './sharing.ts';

/** Everything that follows from the form. A part is undefined while a value that it needs is bad. */
export interface Party {
  readonly dough: number | undefined;
  readonly ball: number | undefined;
  readonly recipe: Recipe | undefined;
  readonly cans: number | undefined;
  readonly sauceLeft: number | undefined;
  /** Pizzas from one cube, by Lilly's formula. */
  readonly coverage: number | undefined;
  /** The same, if the cheese had to cover the whole disc. */
  readonly discCoverage: number | undefined;
  /** Also undefined if a cube covers no pizza, since then no number of cubes will do. */
  readonly cubes: number | undefined;
  readonly shares: Shares | undefined;
  readonly suggestedPizzas: number | undefined;
}

export function planParty(values: Values): Party {
  const { pizzas, persons, can, side, thickness, diameter, friends, slices, hydration } = values;
  const dough = given(calculateDoughRequirement, pizzas, persons);
  const cans = given(calculateSauceRequirement, pizzas, can);
  const coverage = given(calculateCheeseCubeCoverage, side, thickness, diameter);
  return {
    dough,
    ball: given(calculateDoughRequirement, 1, persons),
    recipe: given(recipeFor, dough, hydration),
    cans,
    sauceLeft: given(sauceLeft, pizzas, cans, can),
    coverage,
    discCoverage: given(discCoverage, side, thickness, diameter),
    cubes: given(cubesToBuy, pizzas, coverage),
    shares: given(shareOut, pizzas, friends),
    suggestedPizzas: given(suggestPizzas, friends, slices),
  };
}

type Maybe<Args extends number[]> = { [Index in keyof Args]: number | undefined };

/** Applies a formula if all its arguments are there, and if they give a finite answer. */
export function given<Args extends number[], Answer>(
  formula: (...args: Args) => Answer,
  ...args: Maybe<Args>
): Answer | undefined {
  if (!areKnown<Args>(args)) return undefined;
  try {
    const answer = formula(...args);
    return typeof answer === 'number' && !Number.isFinite(answer) ? undefined : answer;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function areKnown<Args extends number[]>(args: Maybe<Args> | Args): args is Args {
  return args.every((arg) => arg !== undefined);
}

function sauceLeft(pizzas: number, cans: number, canMl: number): number {
  return Math.max(0, cans * canMl - pizzas * SAUCE_ML_A_PIZZA);
}

function discCoverage(sideCm: number, thicknessCm: number, diameterCm: number): number {
  return Math.floor(sideCm ** 3 / (thicknessCm * Math.PI * (diameterCm / 2) ** 2));
}

function cubesToBuy(pizzas: number, coverage: number): number {
  return pizzas === 0 ? 0 : Math.ceil(pizzas / coverage);
}
