import { expect, test } from 'vitest';
import { readMenu } from '../../../src/domain/pizza/order.ts';
import { planParty } from '../../../src/domain/pizza/party.ts';
import type { Plan } from '../../../src/domain/pizza/plan.ts';
import { fail, ok } from '../../../src/domain/result.ts';
import { planWith } from './plans.ts';

const menuOf = (plan: Plan) => readMenu(plan, planParty(plan).guests);
const offer = (details: object) => ok(expect.objectContaining(details));

test('each size feeds everyone by area, and the cheapest is ordered', () => {
  const menu = menuOf(planWith({ friends: 16, price1: 8.5, price2: 12, price3: 17.99 }));
  expect(menu.rows.map((row) => row.offer)).toEqual([
    offer({ diameter: 25, pizzas: 9, cents: 7650 }),
    offer({ diameter: 30, pizzas: 6, cents: 7200 }),
    offer({ diameter: 40, pizzas: 4, cents: 7196 }),
    undefined,
  ]);
  expect(menu).toMatchObject({ cheapest: [3], order: offer({ row: 3 }) });
});

test('of two sizes that cost the same, both are marked and the one with more to eat is ordered', () => {
  const menu = menuOf(planWith({ price2: 15, price3: 20 }));
  expect(menu).toMatchObject({ cheapest: [2, 3], order: offer({ row: 3 }) });
});

test('with no prices, nothing is cheapest and the size nearest to 30 cm is ordered', () => {
  expect(menuOf(planWith())).toMatchObject({ cheapest: [], order: offer({ row: 2, pizzas: 4 }) });
});

test('the host may order a dearer size', () => {
  const menu = menuOf(planWith({ price1: 5, price2: 50 }, { chosenRow: 2 }));
  expect(menu).toMatchObject({ cheapest: [1], order: offer({ row: 2 }) });
});

test.each([
  [{ price1: 'x', price2: 10 }, 'price1'],
  [{ price2: 10, price4: 1 }, 'size4'],
])(
  'with %j the good size is ordered, but not called cheapest until %s is mended',
  (typed, field) => {
    const menu = menuOf(planWith({ ...typed, price3: 50 }));
    expect(menu).toMatchObject({ cheapest: [], leftOut: [field], order: offer({ row: 2 }) });
  },
);

test('a chosen size with a bad price is not swapped for another', () => {
  expect(menuOf(planWith({ price1: 'x', price2: 9 }, { chosenRow: 1 })).order).toEqual(
    fail(['price1']),
  );
});

test('the only size with a price is ordered, and not called cheapest', () => {
  expect(menuOf(planWith({ price3: 20 }))).toMatchObject({
    cheapest: [],
    order: offer({ row: 3 }),
  });
});

test('an empty menu has one blank row and no order', () => {
  expect(menuOf(planWith({ size1: '', size2: '', size3: '' }))).toMatchObject({
    rows: [{ row: 1, offer: undefined }],
    cheapest: [],
    order: undefined,
  });
});

test('a size that has a price stays the same size in other units', () => {
  const plan = planWith({ price1: 10 });
  expect(menuOf({ ...plan, units: 'us' }).order).toEqual(menuOf(plan).order);
});
