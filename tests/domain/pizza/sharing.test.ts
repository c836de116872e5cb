import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  nearestEvenCounts,
  ownersOf,
  pizzasToDraw,
  shareOut,
  suggestPizzas,
} from '../../../src/domain/pizza/sharing.ts';

test.each([
  [12, 3, 5],
  [8, 2, 2],
  [1, 1, 1],
])('%i friends who eat %i slices each need %i pizzas', (friends, slices, pizzas) => {
  expect(suggestPizzas(friends, slices)).toBe(pizzas);
});

test.each([
  [4, 3, [3, 6]],
  [4, 10, [5]],
  [7, 12, [6, 9]],
])('near %i pizzas, %i friends leave nothing of %j', (pizzas, friends, counts) => {
  expect(nearestEvenCounts(pizzas, friends)).toEqual(counts);
});

test('the slices shared and the slices left are all the slices', () => {
  fc.assert(
    fc.property(fc.nat(1_000_000), fc.integer({ min: 1, max: 1_000_000 }), (pizzas, friends) => {
      const { each, leftOver } = shareOut(pizzas, friends);
      expect(each * friends + leftOver).toBe(pizzas * 8);
      expect(each).toBe(Math.floor((pizzas * 8) / friends));
    }),
  );
});

test('the picture gives each slice to a friend, or to nobody', () => {
  expect(ownersOf(0, shareOut(1, 3))).toEqual([1, 1, 2, 2, 3, 3, null, null]);
  expect(new Set(ownersOf(0, shareOut(1, 9)))).toEqual(new Set([null]));
});

test.each([
  [0, 3, []],
  [3, 5, [0, 1, 2]],
  [1000, 300, [0, 1, 2, 3, 4, 5, 6, 7, 975, 999]],
])('of %i pizzas for %i friends the picture shows %j', (pizzas, friends, drawn) => {
  expect(pizzasToDraw(shareOut(pizzas, friends))).toEqual(drawn);
});
