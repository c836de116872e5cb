import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNTOUCHED_FORM, valuesOf, type Values } from '../../../src/domain/pizza/form.ts';
import { checkPantry } from '../../../src/domain/pizza/pantry.ts';
import { planParty } from '../../../src/domain/pizza/party.ts';
import { fromMetric, toMetric } from '../../../src/domain/pizza/units.ts';

const OPENING = valuesOf(UNTOUCHED_FORM, '.');

const pantry = (values: Values, base) => checkPantry(values, base, planParty(values));
const inUs = (amount, quantity) =>
  ({ text: String(fromMetric(amount, quantity, 'us')), typedIn: 'us' }) as const;

const between = (min, max) => fc.integer({ min, max });
const anyParty = fc.record({
  pizzas: between(1, 5000),
  persons: between(1, 20),
  can: fc.oneof(between(50, 3000), fc.constantFrom(125, 175, 250)),
  side: between(8, 40),
  thickness: between(1, 10).map((mm) => mm / 10),
  diameter: between(15, 50),
  hydration: between(40, 100),
});

describe('the shopping list', () => {
  test('follows from the opening values', () => {
    expect(planParty(OPENING)).toEqual({
      dough: 1040,
      ball: 260,
      recipe: { flour: 645, water: 374, salt: 16, yeast: 5 },
      cans: 2,
      sauceLeft: 300,
      coverage: 10,
      discCoverage: 1,
      cubes: 1,
      shares: { pizzas: 4, friends: 10, each: 3, leftOver: 2 },
      suggestedPizzas: 4,
    });
  });

  test('keeps what does not depend on a bad value', () => {
    const party = planParty({ ...OPENING, can: undefined });
    expect(party).toEqual({ ...planParty(OPENING), cans: undefined, sauceLeft: undefined });
  });

  test('has no number of cubes if one cube covers no pizza', () => {
    expect(planParty({ ...OPENING, side: 1 })).toMatchObject({ coverage: 0, cubes: undefined });
  });

  test('has a recipe that adds up to the dough, at the hydration asked for', () => {
    fc.assert(
      fc.property(anyParty, (values) => {
        const { dough, recipe } = planParty(values);
        const { flour = 0, water = 0, salt = 0, yeast = 0 } = recipe ?? {};
        expect(flour + water + salt + yeast).toBe(dough);
        expect(Math.abs(water - (flour * values.hydration) / 100)).toBeLessThan(2.1);
      }),
    );
  });
});

describe('what I have', () => {
  test('says which supply runs out first', () => {
    expect(
      pantry({ ...OPENING, haveBase: 2000, haveCans: 2, haveCubes: 1 }, 'dough'),
    ).toMatchObject({
      pizzas: 6,
      runsOutFirst: ['sauce'],
    });
  });

  test('has no answer with nothing at hand, or with cans of no known size', () => {
    expect(pantry(OPENING, 'dough')).toBeUndefined();
    expect(pantry({ ...OPENING, haveCans: 2, can: undefined }, 'dough')).toBeUndefined();
  });

  test.each(['dough', 'flour'])('agrees with the shopping list, starting from %s', (base) => {
    fc.assert(
      fc.property(anyParty, (values) => {
        const { dough, recipe, cans, cubes } = planParty(values);
        const haveBase = base === 'dough' ? dough : recipe?.flour;
        const bought = { haveBase, haveCans: cans, haveCubes: cubes };
        expect(pantry({ ...values, ...bought }, base)?.pizzas).toBe(values.pizzas);

        for (const [supply, amount = 0] of Object.entries(bought)) {
          const oneShort = { ...values, ...bought, [supply]: amount - 1 };
          expect(pantry(oneShort, base)?.pizzas).toBeLessThan(values.pizzas);
        }
      }),
      { numRuns: 300 },
    );
  });
});

describe('US units', () => {
  test.each([
    [12, 'length', 30.48],
    [128, 'volume', 3785.411784],
    [16, 'weight', 453.59237],
  ] as const)('%i of %s are exactly %d in metric', (amount, quantity, metric) => {
    expect(toMetric(amount, quantity, 'us')).toBeCloseTo(metric, 9);
  });

  test('give the same results as metric', () => {
    fc.assert(
      fc.property(anyParty, (values) => {
        const entries = {
          can: inUs(values.can, 'volume'),
          side: inUs(values.side, 'length'),
          thickness: inUs(values.thickness, 'length'),
          diameter: inUs(values.diameter, 'length'),
        };
        const typed = valuesOf({ ...UNTOUCHED_FORM, units: 'us', entries }, '.');
        const { cans, coverage, cubes } = planParty(values);
        const party = planParty({ ...typed, pizzas: values.pizzas });
        expect(party).toMatchObject({ cans, coverage, cubes });
      }),
    );
  });

  test('change no value by being switched on', () => {
    expect(valuesOf({ ...UNTOUCHED_FORM, units: 'us' }, '.')).toEqual(OPENING);
  });
});
