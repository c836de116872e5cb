import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { billFor, readMenu, splitBill } from '../../../src/domain/pizza/order.ts';
import { planParty } from '../../../src/domain/pizza/party.ts';
import type { Plan } from '../../../src/domain/pizza/plan.ts';
import { fail, ok } from '../../../src/domain/result.ts';
import { valueOf } from '../outcome.ts';
import { planWith, type Typed } from './plans.ts';

const menuOf = (plan: Plan) => readMenu(plan, planParty(plan).guests);
const offer = (details: object) => ok(expect.objectContaining(details));

function bill(cents: number, typed: Typed) {
  const plan = planWith(typed);
  return billFor(cents, plan, planParty(plan).guests);
}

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
])('with %j nothing is called cheapest until %s is mended', (typed, field) => {
  expect(menuOf(planWith(typed))).toMatchObject({ cheapest: [], order: fail([field]) });
});

test('an empty menu has one blank row and no order', () => {
  expect(menuOf(planWith({ size1: '', size2: '', size3: '' }))).toEqual({
    rows: [{ row: 1, offer: undefined }],
    cheapest: [],
    order: undefined,
  });
});

test('a size that has a price stays the same size in other units', () => {
  const plan = planWith({ price1: 10 });
  expect(menuOf({ ...plan, units: 'us' }).order).toEqual(menuOf(plan).order);
});

test.each([
  [{ friends: 12, children: 4 }, [{ payers: 8, cents: 500 }]],
  [{ friends: 4, children: 4 }, [{ payers: 1, cents: 4000 }]],
  [
    { payers: 3, fees: 0.01 },
    [
      { payers: 2, cents: 1334 },
      { payers: 1, cents: 1333 },
    ],
  ],
])('with %j a bill of 40 is split as %j', (typed, shares) => {
  expect(valueOf(bill(4000, typed)).shares).toEqual(shares);
});

test('the shares add up to the cent', () => {
  fc.assert(
    fc.property(fc.nat(1e9), fc.integer({ min: 1, max: 1000 }), (cents, payers) => {
      const { shares } = splitBill(cents, payers);
      expect(shares.reduce((sum, share) => sum + share.payers * share.cents, 0)).toBe(cents);
      expect(shares.reduce((sum, share) => sum + share.payers, 0)).toBe(payers);
    }),
  );
});
