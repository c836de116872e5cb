import type { PizzaForm, Values } from './form.ts';
import { SAUCE_ML_A_PIZZA } from './formulas.ts';
import { given, type Party } from './party.ts';
import { doughPerFlour, recipeFor } from './recipe.ts';
import { roundDown } from './rounding.ts';

type Supply = PizzaForm['base'] | 'sauce' | 'cheese';

export interface Pantry {
  /** The pizzas that each supply is enough for. A supply that was left empty is not counted. */
  readonly supplies: readonly { readonly supply: Supply; readonly pizzas: number }[];
  readonly pizzas: number;
  readonly runsOutFirst: readonly Supply[];
}

/** Undefined if nothing is at hand, or if something at hand cannot be worked out. */
export function checkPantry(
  values: Values,
  base: PizzaForm['base'],
  party: Party,
): Pantry | undefined {
  const { haveBase, haveCans, haveCubes, can, hydration } = values;
  const fromBase =
    base === 'dough'
      ? given(pizzasFromDough, haveBase, party.ball)
      : given(pizzasFromFlour, haveBase, party.ball, hydration);
  const atHand = [
    [base, haveBase, fromBase],
    ['sauce', haveCans, given(pizzasFromCans, haveCans, can)],
    [
      'cheese',
      haveCubes,
      given((cubes: number, each: number) => cubes * each, haveCubes, party.coverage),
    ],
  ] as const;

  const supplies: Pantry['supplies'][number][] = [];
  for (const [supply, amount, pizzas] of atHand) {
    if (amount === undefined) continue;
    if (pizzas === undefined) return undefined;
    supplies.push({ supply, pizzas });
  }
  if (supplies.length === 0) return undefined;

  const least = Math.min(...supplies.map(({ pizzas }) => pizzas));
  const runsOutFirst = supplies
    .filter(({ pizzas }) => pizzas === least)
    .map(({ supply }) => supply);
  return { supplies, pizzas: least, runsOutFirst };
}

function pizzasFromDough(grams: number, ball: number): number {
  return roundDown(grams / ball);
}

/** The recipe rounds its flour, so the flour that it lists may be a hair less than the exact share. */
function pizzasFromFlour(grams: number, ball: number, hydration: number): number {
  const sure = Math.floor((roundDown(grams) * doughPerFlour(hydration)) / ball);
  return recipeFor((sure + 1) * ball, hydration).flour <= roundDown(grams) ? sure + 1 : sure;
}

function pizzasFromCans(cans: number, canMl: number): number {
  return roundDown((cans * canMl) / SAUCE_ML_A_PIZZA);
}
