import { expect, test } from 'vitest';
import { PORTIONS } from '../../../src/domain/pizza/party.ts';
import { eatersOf, pizzasToDraw } from '../../../src/domain/pizza/split.ts';

const guests = (adults: number, children = 0) => ({ adults, children, portions: PORTIONS.normal });

test.each([
  [1, 2, 0, 'A1 A1 A1 C2 C2 C3 C3 -'],
  [3, 2, 1, 'A3 C4 C4 C5 C5 - - -'],
  [0, 3, 0, 'C1 C1 C2 C2 C3 C3 - -'],
])('%i adults and %i children share pizza %i as %s', (adults, children, pizza, slices) => {
  const eaters = eatersOf(pizza, guests(adults, children));
  const names = eaters.map((eater) => (eater ? (eater.isChild ? 'C' : 'A') + eater.number : '-'));
  expect(names.join(' ')).toBe(slices);
});

test.each([
  [0, []],
  [8, [0, 1, 2, 3, 4, 5, 6, 7]],
  [1000, [0, 1, 2, 3, 4, 5, 999]],
])('of %i pizzas the picture shows %j', (pizzas, drawn) => {
  expect(pizzasToDraw(pizzas)).toEqual(drawn);
});
