import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  calculateCheeseCubeCoverage as cheese,
  calculateDoughRequirement as dough,
  calculateLeftOverSlices as leftOver,
  calculateSauceRequirement as sauce,
} from '../../../src/domain/pizza/formulas.ts';

const FORMULAS: Record<string, (...args: number[]) => number> = { dough, sauce, cheese, leftOver };

test.each([
  ['dough', [4, 8], 1440],
  ['dough', [0, 8], 0],
  ['sauce', [8, 250], 4],
  ['sauce', [3, 250], 2],
  ['sauce', [21, 175], 15],
  ['sauce', [0, 250], 0],
  ['cheese', [25, 0.5, 30], 331],
  ['cheese', [7, 0.1, 21], 51],
  ['leftOver', [2, 4], 0],
  ['leftOver', [4, 3], 2],
])('%s of %j is %i', (formula, args, answer) => {
  expect(FORMULAS[formula]?.(...args)).toBe(answer);
});

test.each([
  ['dough', [-1, 8], 'pizzas'],
  ['dough', [4, 0], 'persons'],
  ['sauce', [1.5, 250], 'pizzas'],
  ['sauce', [8, 0], 'canMl'],
  ['sauce', [8, Number.MIN_VALUE], 'canMl'],
  ['cheese', [NaN, 0.5, 30], 'sideCm'],
  ['cheese', [1e200, 0.5, 30], 'sideCm'],
  ['cheese', [25, -0.5, 30], 'thicknessCm'],
  ['cheese', [25, 0.5, Infinity], 'diameterCm'],
  ['leftOver', [NaN, 3], 'pizzas'],
  ['leftOver', [4, 0], 'friends'],
])('%s of %o throws a RangeError that names %s', (formula, args, culprit) => {
  const calculate = () => FORMULAS[formula]?.(...args);
  expect(calculate).toThrow(RangeError);
  expect(calculate).toThrow(culprit);
});

test('no can is bought for a floating-point crumb, but one is for a real drop', () => {
  expect(sauce(42, 0.35 * 1000)).toBe(15);
  expect(sauce(42, 350 * (1 - Number.EPSILON))).toBe(15);
  expect(sauce(42, 349.999999)).toBe(16);
});

test('the cans always suffice, and one fewer never does', () => {
  fc.assert(
    fc.property(fc.nat(1_000_000), fc.integer({ min: 1, max: 50_000 }), (pizzas, tenths) => {
      // In whole tenths of a millilitre, so that the check itself is exact.
      const cans = sauce(pizzas, tenths / 10);
      expect(cans * tenths).toBeGreaterThanOrEqual(pizzas * 1250);
      expect((cans - 1) * tenths).toBeLessThan(pizzas * 1250);
    }),
    { numRuns: 500 },
  );
});
