import { calculateLeftOverSlices, SLICES_A_PIZZA } from './formulas.ts';

export interface Shares {
  readonly pizzas: number;
  readonly friends: number;
  /** Slices for each friend. */
  readonly each: number;
  readonly leftOver: number;
}

/** So many are drawn one by one. Of more, only the first, the last and the first leftovers are. */
const MOST_DRAWN = 12;
const DRAWN_AT_THE_START = 8;

export function suggestPizzas(friends: number, slicesEach: number): number {
  return Math.ceil((friends * slicesEach) / SLICES_A_PIZZA);
}

export function shareOut(pizzas: number, friends: number): Shares {
  const leftOver = calculateLeftOverSlices(pizzas, friends);
  return { pizzas, friends, leftOver, each: (pizzas * SLICES_A_PIZZA - leftOver) / friends };
}

/** The nearest pizza counts below and above that leave no slice over. No pizza at all is no answer. */
export function nearestEvenCounts(pizzas: number, friends: number): number[] {
  const step = friends / greatestCommonDivisor(friends, SLICES_A_PIZZA);
  const below = Math.ceil(pizzas / step - 1) * step;
  const above = Math.floor(pizzas / step + 1) * step;
  return below > 0 ? [below, above] : [above];
}

/** Who gets each slice of a pizza: a friend's number from 1, or null for a leftover. */
export function ownersOf(pizza: number, { each, friends }: Shares): (number | null)[] {
  return Array.from({ length: SLICES_A_PIZZA }, (_, slice) => {
    const place = pizza * SLICES_A_PIZZA + slice;
    return place < each * friends ? Math.floor(place / each) + 1 : null;
  });
}

/** Which pizzas a picture should show, counted from 0. */
export function pizzasToDraw({ pizzas, each, friends }: Shares): number[] {
  const start = pizzas <= MOST_DRAWN ? pizzas : DRAWN_AT_THE_START;
  const firstLeftOver = Math.floor((each * friends) / SLICES_A_PIZZA);
  const drawn = [...Array.from({ length: start }, (_, pizza) => pizza), firstLeftOver, pizzas - 1];
  return [...new Set(drawn)].filter((pizza) => pizza >= 0 && pizza < pizzas);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
