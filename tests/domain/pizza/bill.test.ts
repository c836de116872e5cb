import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { billFor, splitBill, usualCoin } from '../../../src/domain/pizza/bill.ts';
import { planParty } from '../../../src/domain/pizza/party.ts';
import { sum } from '../../../src/domain/pizza/rounding.ts';
import { valueOf } from '../outcome.ts';
import { planWith } from './plans.ts';

test.each([
  [{ friends: 12, children: 4 }, '8 × 500'],
  [{ friends: 4, children: 4 }, '1 × 4000'],
  [{ payers: 3, fees: 0.01 }, '2 × 1334, 1 × 1333'],
  [{ payers: 1, fees: '10%' }, '1 × 4400'],
  [{ payers: 1, fees: '$3.50 + 12.5%' }, '1 × 4850'],
  [{ payers: 3, price1: '10 Ft', fees: '4%' }, '3 × 1400'],
  [{ payers: 1, price1: 120, coin: 0.01, fees: '4%' }, '1 × 4160'],
  [{ payers: 3, coin: 5, fees: 2 }, '2 × 1500, 1 × 1200'],
])('with %j a bill of 4000 cents is split as %s', (typed, expected) => {
  const plan = planWith(typed);
  const { shares } = valueOf(billFor(4000, plan, planParty(plan).guests));
  expect(shares.map(({ payers, cents }) => `${payers} × ${cents}`).join(', ')).toBe(expected);
});

test.each([
  [{ price1: 12 }, 1],
  [{ price1: 12, fees: 100 }, 1],
  [{ price1: '$120' }, 1],
  [{ price1: 650, price2: 899.5 }, 1],
  [{ price1: 2990 }, 100],
  [{ price1: '৳90', fees: '10%' }, 100],
])('with %j the smallest coin is %i cents', (typed, cents) => {
  expect(usualCoin(planWith(typed))).toBe(cents);
});

test('the shares add up to the bill, and are within one coin of each other', () => {
  const coins = fc.constantFrom(1, 5, 100, 500);
  fc.assert(
    fc.property(fc.nat(1e9), fc.integer({ min: 1, max: 1000 }), coins, (cents, payers, coin) => {
      const { shares } = splitBill(cents, payers, coin);
      const amounts = shares.map((share) => share.cents);
      expect(sum(shares.map((share) => share.payers * share.cents))).toBe(cents);
      expect(sum(shares.map((share) => share.payers))).toBe(payers);
      expect(Math.max(...amounts) - Math.min(...amounts)).toBeLessThanOrEqual(coin);
    }),
  );
});
