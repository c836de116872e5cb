import { expect, test } from 'vitest';
import { PORTIONS } from '../../../src/domain/pizza/party.ts';
import { eatersOf } from '../../../src/domain/pizza/split.ts';

const guests = (adults: number, children = 0) => ({ adults, children, portions: PORTIONS.normal });

test.each([
  [1, 2, 0, 'A1 A1 A1 C2 C2 C3 C3 -'],
  [3, 2, 1, 'A3 C4 C4 C5 C5 - - -'],
  [0, 3, 0, 'C1 C1 C2 C2 C3 C3 - -'],
])('%i adults and %i children share pizza %i as %s', (adults, children, pizza, slices) => {
  const eaters = eatersOf(pizza, 1, guests(adults, children));
  const names = eaters.map((eater) => (eater ? (eater.isChild ? 'C' : 'A') + eater.number : '-'));
  expect(names.join(' ')).toBe(slices);
});

test('a larger pizza is cut into more slices of the same size', () => {
  const slices = [0, 1, 2, 3, 4].map((pizza) => eatersOf(pizza, 16 / 9, guests(30)).length);
  expect(slices).toEqual([14, 14, 14, 14, 15]);
});
