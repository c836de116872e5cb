import { ok } from '../result.ts';
import { derive, exactCount, fieldFigure, type Figure } from './figures.ts';
import { SAUCE_ML_PER_PIZZA } from './formulas.ts';
import { planParty, relativeArea, type Party } from './party.ts';
import { withBought, type Grocery, type Plan } from './plan.ts';
import { recipeFor, type Recipe } from './recipe.ts';
import { roundUp, shortfall, sum } from './rounding.ts';

const CHEESE_GRAMS_PER_STANDARD_PIZZA = 125;

/** Amounts are in grams, except for the sauce, which is in millilitres. */
interface Purchase {
  readonly needed: number;
  readonly atHand: number;
  readonly packSize: number;
  readonly packs: number;
}

export type ShoppingList = Readonly<Record<Grocery, Figure<Purchase>>>;

export function shoppingList(plan: Plan, party: Party): ShoppingList {
  const field = fieldFigure.bind(null, plan);
  const recipe = recipeToMix(plan, party);
  const ingredient = (name: keyof Recipe): Figure => derive([recipe], (parts) => parts[name]);
  const sauce = derive([party.pizzas], (pizzas) => pizzas * SAUCE_ML_PER_PIZZA);
  const sauceAtHand = derive([field('haveCans'), field('can')], (cans, ml) => cans * ml);
  return {
    flour: derive([ingredient('flour'), field('haveFlour'), field('flourPack')], purchase),
    yeast: derive([ingredient('yeast'), field('haveYeast'), field('yeastPack')], purchase),
    // Any pack of salt will do, so it is listed by the gram.
    salt: derive([ingredient('salt'), ok(0), ok(1)], purchase),
    sauce: derive([sauce, sauceAtHand, field('can')], purchase),
    cheese: derive([cheeseNeeded(plan, party), field('haveCheese'), field('cheesePack')], purchase),
  };
}

/** The recipe for as much of the dough as is not at hand already. */
export function recipeToMix(plan: Plan, { dough }: Party): Figure<Recipe> {
  return derive(
    [dough, fieldFigure(plan, 'haveDough'), fieldFigure(plan, 'hydration')],
    (needed, atHand, hydration) => recipeFor(roundUp(shortfall(needed, atHand)), hydration),
  );
}

/** The packs that are still to buy, after the amounts that were ticked off. */
export function packsLeft(
  { needed, atHand, packSize }: Purchase,
  ticks: readonly number[],
): number {
  return purchase(needed, atHand + sum(ticks), packSize).packs;
}

/** A tick buys what is still missing. Taking it away leaves what earlier ticks had bought. */
export function withGroceryTicked(plan: Plan, grocery: Grocery, ticked: boolean): Plan {
  const line = shoppingList(plan, planParty(plan))[grocery];
  if (!line.ok) return plan;
  const ticks = plan.bought[grocery] ?? [];
  const kept = ticked
    ? [...ticks, packsLeft(line.value, ticks) * line.value.packSize]
    : ticks.filter((_, place) => packsLeft(line.value, ticks.slice(0, place + 1)) > 0);
  return withBought(plan, grocery, kept);
}

/** The cheese as Lilly would buy it. Null if one cube covers no pizza. */
export function cubesNeeded({ pizzas, coverage }: Party): Figure<number | null> {
  return derive([pizzas, coverage], (all, each) => (each > 0 ? Math.ceil(all / each) : null));
}

/** How many pizzas the cheese cubes at hand cover, by Lilly's formula. */
export function pizzasCoveredByCubes(plan: Plan, { coverage }: Party): Figure {
  const cubes = fieldFigure(plan, 'haveCubes');
  // Without any cubes, a mistake in the cube's sizes must not block the list.
  if (cubes.ok && cubes.value === 0) return cubes;
  return derive([cubes, coverage], (count, each) => count * each);
}

/** Grams of mozzarella, which go by the pizzas' area. */
export function cheeseFor(pizzas: number, diameterCm: number): number {
  return roundUp(pizzas * CHEESE_GRAMS_PER_STANDARD_PIZZA * relativeArea(diameterCm));
}

function cheeseNeeded(plan: Plan, party: Party): Figure {
  return derive(
    [party.pizzas, pizzasCoveredByCubes(plan, party), fieldFigure(plan, 'diameter')],
    (all, covered, diameter) => cheeseFor(shortfall(all, covered), diameter),
  );
}

function purchase(needed: number, atHand: number, packSize: number): Purchase {
  const roughly = exactCount(roundUp(shortfall(needed, atHand) / packSize));
  // Subtracting magnifies floating-point error, so check that the last pack is really needed.
  const isOneTooMany = roughly > 0 && shortfall(needed, atHand + (roughly - 1) * packSize) === 0;
  return { needed, atHand, packSize, packs: isOneTooMany ? roughly - 1 : roughly };
}
