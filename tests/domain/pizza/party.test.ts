import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planParty } from '../../../src/domain/pizza/party.ts';
import { withSuggestedPizzas } from '../../../src/domain/pizza/plan.ts';
import { fromMetric } from '../../../src/domain/pizza/units.ts';
import { fail, ok } from '../../../src/domain/result.ts';
import { planWith } from './plans.ts';

test.each([
  [10, 0, 'normal', 4],
  [21, 0, 'normal', 8],
  [12, 4, 'normal', 4],
  [8, 0, 'light', 2],
  [8, 0, 'hungry', 4],
  [8, 8, 'light', 1],
  [8, 8, 'normal', 2],
  [8, 8, 'hungry', 3],
] as const)('%i friends with %i children and a %s appetite get %i pizzas', (...row) => {
  const [friends, children, appetite, pizzas] = row;
  expect(planParty(planWith({ friends, children }, { appetite })).pizzas).toEqual(ok(pizzas));
});

test.each([
  [25, 6],
  [30, 4],
  [40, 3],
])('ten friends get pizzas of %i cm by their area: %i', (diameter, pizzas) => {
  expect(planParty(planWith({ diameter }))).toMatchObject({
    pizzas: ok(pizzas),
    dough: ok(pizzas * 260),
  });
});

test('a typed number of pizzas stands until it is handed back', () => {
  const typed = planWith({ friends: 21, pizzas: 2 });
  expect(planParty(typed)).toMatchObject({ pizzas: ok(2), dough: ok(520), leftOver: ok(16) });
  expect(planParty(withSuggestedPizzas(typed))).toMatchObject({ pizzas: ok(8), dough: ok(2080) });
});

test('a bad field blocks only what needs it, and is named once', () => {
  expect(planParty(planWith({ friends: 'x', can: 0 }))).toMatchObject({
    dough: fail(['friends']),
    cans: fail(['friends', 'can']),
    coverage: ok(10),
    leftOver: fail(['friends']),
  });
});

test('there cannot be more children than friends', () => {
  expect(planParty(planWith({ friends: 8, children: 9 })).pizzas).toEqual(fail(['children']));
});

test('sizes with no finite answer block the result, and blame no field', () => {
  expect(planParty(planWith({ can: '1e-320' })).cans).toEqual(fail([]));
});

test('switching to US units changes no result', () => {
  expect(planParty(planWith({}, { units: 'us' }))).toEqual(planParty(planWith()));
});

test('the same sizes typed in US units give the same results', () => {
  const sizes = fc.record({
    pizzas: fc.nat(5000),
    can: fc.oneof(fc.integer({ min: 50, max: 3000 }), fc.constantFrom(125, 175, 250)),
    side: fc.integer({ min: 1, max: 40 }),
  });
  fc.assert(
    fc.property(sizes, ({ pizzas, can, side }) => {
      const inUs = { pizzas, can: fromMetric(can, 'floz'), side: fromMetric(side, 'in') };
      expect(planParty(planWith(inUs, { units: 'us' }))).toEqual(
        planParty(planWith({ pizzas, can, side })),
      );
    }),
  );
});
