import { derive, exactCount, fieldFigure, type Figure } from './figures.ts';
import { SAUCE_ML_PER_PIZZA } from './formulas.ts';
import type { Party } from './party.ts';
import type { Plan } from './plan.ts';
import { roundUp, shortfall } from './rounding.ts';
import { planRise } from './rise.ts';

/** As a share of the flour's weight, like the water and the yeast. */
const SALT_PERCENT = 2.5;
const CHEESE_GRAMS_PER_STANDARD_PIZZA = 125;

/** In grams, which are whole except for the yeast's. */
export type Recipe = Readonly<Record<'flour' | 'water' | 'salt' | 'yeast', number>>;

/** What goes into one pizza, in grams, and in millilitres for the sauce. All three go by its area. */
type OnePizza = Readonly<Record<'dough' | 'sauce' | 'cheese', number>>;

export function onePizza({ dough, pizzas, area }: Party): Figure<OnePizza> {
  return derive([dough, pizzas, area], (grams, count, scale) => ({
    dough: exactCount(Math.round((grams / Math.max(1, count)) * scale)),
    sauce: SAUCE_ML_PER_PIZZA * scale,
    cheese: CHEESE_GRAMS_PER_STANDARD_PIZZA * scale,
  }));
}

/** The grams of dough that are not at home already. */
export function doughToMix(plan: Plan, party: Party): Figure {
  return derive(
    [party.pizzas, onePizza(party), fieldFigure(plan, 'haveDough')],
    (pizzas, { dough }, atHand) => roundUp(shortfall(pizzas * dough, atHand)),
  );
}

export function recipeToMix(plan: Plan, party: Party): Figure<Recipe> {
  return derive(
    [doughToMix(plan, party), fieldFigure(plan, 'hydration'), planRise(plan)],
    (dough, hydration, { yeastPercent }) => recipeFor(dough, hydration, yeastPercent),
  );
}

/** The water takes up the rounding, so that the parts add up to the dough. */
export function recipeFor(dough: number, waterPercent: number, yeastPercent: number): Recipe {
  const flour = Math.round(dough / (1 + (waterPercent + SALT_PERCENT + yeastPercent) / 100));
  const salt = Math.round((flour * SALT_PERCENT) / 100);
  const yeast = (flour * yeastPercent) / 100;
  return { flour, water: Math.round(dough - flour - salt - yeast), salt, yeast };
}
