import { ok } from '../result.ts';
import { derive, exactCount, fieldFigure, type Figure } from './figures.ts';
import { planParty, type Party } from './party.ts';
import { isFilled, withBought, type Grocery, type Plan } from './plan.ts';
import { onePizza, recipeToMix, type Recipe } from './recipe.ts';
import { roundUp, shortfall, sum } from './rounding.ts';

/** Amounts are in grams, except for the sauce, which is in millilitres. */
export interface Purchase {
  readonly needed: number;
  readonly atHand: number;
  readonly packSize: number;
  readonly packs: number;
}

export function shoppingList(plan: Plan, party: Party): Record<Grocery, Figure<Purchase>> {
  const field = fieldFigure.bind(null, plan);
  const recipe = recipeToMix(plan, party);
  const ingredient = (name: keyof Recipe): Figure => derive([recipe], (parts) => parts[name]);
  const sauce = derive([party.pizzas, onePizza(party)], (pizzas, one) => pizzas * one.sauce);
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

/** Pizzas that the cheese cubes at home cover, by Lilly's formula, need no mozzarella. */
function cheeseNeeded(plan: Plan, party: Party): Figure {
  // Without any cubes, a mistake in the cube's sizes must not block the list.
  const coverage = isFilled(plan, 'haveCubes') ? party.coverage : ok(0);
  return derive(
    [party.pizzas, onePizza(party), fieldFigure(plan, 'haveCubes'), coverage],
    (pizzas, { cheese }, cubes, each) => roundUp(shortfall(pizzas, cubes * each) * cheese),
  );
}

function purchase(needed: number, atHand: number, packSize: number): Purchase {
  const roughly = exactCount(roundUp(shortfall(needed, atHand) / packSize));
  // Subtracting magnifies floating-point error, so check that the last pack is really needed.
  const isOneTooMany = roughly > 0 && shortfall(needed, atHand + (roughly - 1) * packSize) === 0;
  return { needed, atHand, packSize, packs: isOneTooMany ? roughly - 1 : roughly };
}
