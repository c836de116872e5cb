import { slicesIn, type Guests } from './party.ts';

export interface Eater {
  /** From 1. The adults come first. */
  readonly number: number;
  readonly isChild: boolean;
}

/** Who eats each slice of a pizza, which is counted from 0. Null is a slice to spare. */
export function eatersOf(pizza: number, area: number, guests: Guests): (Eater | null)[] {
  const { adults, children, portions } = guests;
  const adultSlices = adults * portions.adult;
  const first = slicesIn(pizza, area);
  return Array.from({ length: slicesIn(pizza + 1, area) - first }, (_, slice) => {
    const place = first + slice;
    const isChild = place >= adultSlices;
    const index = isChild
      ? adults + Math.floor((place - adultSlices) / portions.child)
      : Math.floor(place / portions.adult);
    return index < adults + children ? { number: index + 1, isChild } : null;
  });
}
