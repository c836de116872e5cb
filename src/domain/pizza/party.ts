import { derive, exactCount, fieldFigure, type Figure } from './figures.ts';
import {
  calculateCheeseCubeCoverage,
  calculateDoughRequirement,
  calculateLeftOverSlices,
  calculateSauceRequirement,
  SLICES_PER_PIZZA,
} from './formulas.ts';
import type { Appetite, Plan } from './plan.ts';
import { roundDown, roundUp } from './rounding.ts';

/** The pizza that appetites and the formulas' amounts are measured by. A slice is an eighth of it. */
const STANDARD_DIAMETER_CM = 30;

/** Slices for each adult and each child. */
export const PORTIONS: Readonly<Record<Appetite, Record<'adult' | 'child', number>>> = {
  light: { adult: 2, child: 1 },
  normal: { adult: 3, child: 2 },
  hungry: { adult: 4, child: 3 },
};

export interface Guests {
  readonly adults: number;
  readonly children: number;
  readonly portions: (typeof PORTIONS)[Appetite];
}

/** Who is coming, how many pizzas there are, and Lilly's four results. */
export interface Party {
  readonly guests: Figure<Guests>;
  /** How many standard pizzas one of the party's is worth. */
  readonly area: Figure;
  readonly pizzas: Figure;
  readonly dough: Figure;
  readonly cans: Figure;
  /** Pizzas from one cheese cube. */
  readonly coverage: Figure;
  readonly leftOver: Figure;
}

export function planParty(plan: Plan): Party {
  const field = fieldFigure.bind(null, plan);
  const guests = derive([field('friends'), field('children')], (friends, children) => ({
    adults: friends - children,
    children,
    portions: PORTIONS[plan.appetite],
  }));
  const area = derive([field('diameter')], relativeArea);
  const pizzas = plan.entries.pizzas ? field('pizzas') : derive([guests, area], pizzasNeeded);
  return {
    guests,
    area,
    pizzas,
    dough: derive([pizzas, field('persons')], calculateDoughRequirement),
    cans: derive([pizzas, field('can')], calculateSauceRequirement),
    coverage: derive(
      [field('side'), field('thickness'), field('diameter')],
      calculateCheeseCubeCoverage,
    ),
    leftOver: derive([pizzas, field('friends')], calculateLeftOverSlices),
  };
}

export function slicesWanted({ adults, children, portions }: Guests): number {
  return adults * portions.adult + children * portions.child;
}

/** The whole slices in some pizzas. A slice has one size, so a larger pizza gives more of them. */
export function slicesIn(pizzas: number, area: number): number {
  return roundDown(pizzas * area * SLICES_PER_PIZZA);
}

export function pizzasNeeded(guests: Guests, area: number): number {
  return exactCount(roundUp(slicesWanted(guests) / (SLICES_PER_PIZZA * area)));
}

/** How many standard pizzas one of this diameter is worth, by area. */
export function relativeArea(diameterCm: number): number {
  return (diameterCm / STANDARD_DIAMETER_CM) ** 2;
}
