import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planParty } from '../../../src/domain/pizza/party.ts';
import {
  DEFAULT_PLAN,
  MAX_OWN_LINES,
  withOwnLine,
  withText,
  type Plan,
} from '../../../src/domain/pizza/plan.ts';
import { recipeFor } from '../../../src/domain/pizza/recipe.ts';
import { shoppingList, withGroceryTicked } from '../../../src/domain/pizza/shopping.ts';
import { fail } from '../../../src/domain/result.ts';
import { outcome, valueOf } from '../outcome.ts';
import { planWith, type Typed } from './plans.ts';

const between = (min, max) => fc.integer({ min, max });

function listFor(typed: Typed, choices: Partial<Plan> = {}) {
  const plan = planWith(typed, choices);
  return shoppingList(plan, planParty(plan));
}

describe('the shopping list', () => {
  test.each([
    ['flour', {}, 646, 1],
    ['flour', { diameter: 40 }, 860, 1],
    ['sauce', { pizzas: 9, diameter: 40 }, 2000, 5],
    ['sauce', {}, 500, 2],
    ['cheese', {}, 500, 4],
    ['flour', { pizzas: 8 }, 1291, 2],
    ['flour', { pizzas: 8, flourPack: '2 kg' }, 1291, 1],
    ['flour', { pizzas: 8, haveFlour: 291 }, 1291, 1],
    ['flour', { pizzas: 8, haveDough: 1040 }, 646, 1],
    ['flour', { haveDough: 5000 }, 0, 0],
    ['sauce', { haveCans: '½' }, 500, 1],
    ['sauce', { pizzas: 42, can: '0.35 l' }, 5250, 15],
    ['cheese', { diameter: 60 }, 500, 4],
    ['cheese', { haveCheese: 130 }, 500, 3],
    ['cheese', { pizzas: 12, haveCubes: 1 }, 250, 2],
    ['cheese', { side: 'x' }, 500, 4],
    ['cheese', { pizzas: 0 }, 0, 0],
  ] as const)('has %s for %j: %i needed, in %i packs', (grocery, typed, needed, packs) => {
    expect(valueOf(listFor(typed)[grocery])).toMatchObject({
      needed: expect.closeTo(needed),
      packs,
    });
  });

  test('starts from American packs in US units', () => {
    const { flour, cheese, yeast } = listFor({ pizzas: 15 }, { units: 'us' });
    expect(valueOf(flour)).toMatchObject({ packSize: expect.closeTo(2267.96), packs: 2 });
    expect(valueOf(cheese)).toMatchObject({ packSize: expect.closeTo(226.8), packs: 9 });
    expect(valueOf(yeast).packSize).toBe(7);
  });

  test('names the field that blocks a line, and keeps the other lines', () => {
    expect(listFor({ can: 'big' })).toEqual({ ...listFor({}), sauce: fail(['can']) });
  });

  test('buys Lilly’s cans less those at hand, whatever the can', () => {
    fc.assert(
      fc.property(between(1, 500), between(10, 9000), fc.nat(3), (pizzas, tenths, short) => {
        const typed = { pizzas, can: tenths / 10 };
        const cans = valueOf(planParty(planWith(typed)).cans);
        const haveCans = Math.max(0, cans - short);
        expect(valueOf(listFor({ ...typed, haveCans }).sauce).packs).toBe(cans - haveCans);
      }),
      { numRuns: 500 },
    );
  });

  test('buys no pack for floating-point error in what is at hand', () => {
    const { flour } = listFor({ haveFlour: 645.9, flourPack: 0.1 });
    expect(valueOf(flour).packs).toBe(1);
  });
});

test('a second tick buys only what is missing, and taking it away leaves the first', () => {
  const first = withGroceryTicked(planWith({ friends: 200 }), 'cheese', true);
  const second = withGroceryTicked(withText(first, 'friends', '201'), 'cheese', true);
  expect(second.bought).toEqual({ cheese: [75 * 125, 125] });
  expect(withGroceryTicked(second, 'cheese', true).bought).toEqual(second.bought);
  expect(withGroceryTicked(second, 'cheese', false).bought).toEqual(first.bought);
  expect(withGroceryTicked(withText(second, 'friends', '8'), 'cheese', false).bought).toEqual({});
});

test('a recipe adds up to its dough, at the hydration asked for', () => {
  fc.assert(
    fc.property(between(220, 1e6), between(40, 100), (dough, hydration) => {
      const { flour, water, salt, yeast } = recipeFor(dough, hydration, 0.3);
      expect(Math.abs(flour + water + salt + yeast - dough)).toBeLessThanOrEqual(0.5);
      expect(Math.abs(water - (flour * hydration) / 100)).toBeLessThan(2.1);
    }),
  );
});

describe('the host’s own lines', () => {
  const withBasil = valueOf(withOwnLine(DEFAULT_PLAN, '  Fresh   basil '));

  test.each([
    [' ', 'empty'],
    ['FRESH BASIL', 'repeated'],
    ['x'.repeat(101), 'too-long'],
  ])('refuse "%s" as %s', (text, problem) => {
    expect(outcome(withOwnLine(withBasil, text))).toBe(problem);
  });

  test('stop at the limit', () => {
    let plan = DEFAULT_PLAN;
    for (let line = 0; line < MAX_OWN_LINES; line += 1) {
      plan = valueOf(withOwnLine(plan, `Topping ${line}`));
    }
    expect(outcome(withOwnLine(plan, 'One more'))).toBe('too-many');
  });
});
