import { ok } from '../result.ts';
import { MAX_VALUE, type FieldId } from './fields.ts';
import { derive, type Figure } from './figures.ts';
import { planParty } from './party.ts';
import { GROCERIES, isFilled, withText, type Grocery, type Plan } from './plan.ts';
import { shoppingList } from './shopping.ts';

const PANTRY_FIELDS: Readonly<Record<Grocery, readonly FieldId[]>> = {
  flour: ['haveFlour', 'haveDough'],
  yeast: ['haveYeast'],
  salt: [],
  sauce: ['haveCans'],
  cheese: ['haveCheese', 'haveCubes'],
};

export interface Reach {
  readonly pizzas: number;
  readonly runsOutFirst: readonly Grocery[];
}

/** How many pizzas need no shopping, by the stocks that are filled in. Undefined if none is. */
export function pantryReach(plan: Plan): Figure<Reach> | undefined {
  const stocked = GROCERIES.filter((grocery) =>
    PANTRY_FIELDS[grocery].some((id) => isFilled(plan, id)),
  );
  if (stocked.length === 0) return undefined;

  return derive(
    stocked.map((grocery) => pizzasWithoutBuying(plan, grocery)),
    (...counts) => {
      const pizzas = Math.min(...counts);
      return { pizzas, runsOutFirst: stocked.filter((_, place) => counts[place] === pizzas) };
    },
  );
}

/** A binary search over the shopping list itself, so that the two can never disagree. */
function pizzasWithoutBuying(plan: Plan, grocery: Grocery): Figure {
  let enough = 0;
  let tooMany = MAX_VALUE + 1;
  while (tooMany - enough > 1) {
    const pizzas = Math.floor((enough + tooMany) / 2);
    const trial = withText(plan, 'pizzas', String(pizzas));
    const purchase = shoppingList(trial, planParty(trial))[grocery];
    if (!purchase.ok) return purchase;
    if (purchase.value.packs === 0) enough = pizzas;
    else tooMany = pizzas;
  }
  return ok(enough);
}
