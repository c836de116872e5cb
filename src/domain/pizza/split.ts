import { SLICES_PER_PIZZA } from './formulas.ts';
import type { Guests } from './party.ts';

export interface Eater {
  /** From 1. The adults come first. */
  readonly number: number;
  readonly isChild: boolean;
}

/** More pizzas than this would push the rest of the answer off a phone's screen. */
const MAX_DRAWN = 8;

/** Who eats each slice of a pizza, which is counted from 0. Null is a slice to spare. */
export function eatersOf(pizza: number, guests: Guests): (Eater | null)[] {
  const { adults, children, portions } = guests;
  const adultSlices = adults * portions.adult;
  return Array.from({ length: SLICES_PER_PIZZA }, (_, slice) => {
    const place = pizza * SLICES_PER_PIZZA + slice;
    const isChild = place >= adultSlices;
    const index = isChild
      ? adults + Math.floor((place - adultSlices) / portions.child)
      : Math.floor(place / portions.adult);
    return index < adults + children ? { number: index + 1, isChild } : null;
  });
}

/** Which pizzas to draw, from 0. Of too many, the first few and the last, with a gap for the rest. */
export function pizzasToDraw(pizzas: number): number[] {
  const shown = pizzas <= MAX_DRAWN ? pizzas : MAX_DRAWN - 1;
  return Array.from({ length: shown }, (_, place) => (place === shown - 1 ? pizzas - 1 : place));
}
