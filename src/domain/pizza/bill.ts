import { ok } from '../result.ts';
import { MENU_ROWS, type FieldId } from './fields.ts';
import { derive, exactCount, fieldFigure, readingOf, type Figure } from './figures.ts';
import type { Guests } from './party.ts';
import { isFilled, type Plan } from './plan.ts';
import type { Reading } from './readField.ts';

/** All money is counted in hundredths, called cents here, whatever the currency. */
export const CENTS_PER_UNIT = 100;

/** No pizza costs this many dollars or euros, and hardly any costs fewer forints or taka. */
const MIN_PRICE_WITHOUT_CENTS = 100;

interface Bill {
  readonly cents: number;
  /** The shares add up to the bill, and differ by one coin at most. The largest comes first. */
  readonly shares: readonly { readonly payers: number; readonly cents: number }[];
}

/** The adults, unless the host says otherwise. Someone pays even at a children's party. */
export function usualPayers({ adults }: Guests): number {
  return Math.max(1, adults);
}

/** The smallest coin, in cents, as the prices suggest it: a whole unit for forints or taka. */
export function usualCoin(plan: Plan): number {
  const prices = MENU_ROWS.flatMap((row) => goodReading(plan, `price${row}`) ?? []);
  const all = prices.concat(goodReading(plan, 'fees') ?? []);
  const hasCents = all.some(({ amount, unit }) => unit === 'currency' || !Number.isInteger(amount));
  const isWholeCurrency =
    all.some(({ unit }) => unit === 'wholeCurrency') ||
    prices.some(({ amount }) => amount >= MIN_PRICE_WITHOUT_CENTS);
  return isWholeCurrency && !hasCents ? CENTS_PER_UNIT : 1;
}

export function billFor(pizzaCents: number, plan: Plan, guests: Figure<Guests>): Figure<Bill> {
  const payers = isFilled(plan, 'payers')
    ? fieldFigure(plan, 'payers')
    : derive([guests], usualPayers);
  const coin = isFilled(plan, 'coin')
    ? derive([fieldFigure(plan, 'coin')], toCents)
    : ok(usualCoin(plan));
  return derive([fieldFigure(plan, 'fees'), payers, coin], (fees, people, smallest) => {
    // A percentage is taken of the pizzas alone, and rounded to be payable.
    const percent = goodReading(plan, 'fees')?.percent ?? 0;
    const step = Math.min(smallest, usualCoin(plan));
    const tip = Math.round((pizzaCents * percent) / 100 / step) * step;
    return splitBill(exactCount(pizzaCents + toCents(fees) + tip), people, smallest);
  });
}

/** Shares the bill out in whole coins. What is less than a coin falls to one of those who pay least. */
export function splitBill(cents: number, payers: number, coin: number): Bill {
  const each = Math.floor(cents / coin / payers) * coin;
  const rest = cents - each * payers;
  const withExtraCoin = Math.floor(rest / coin);
  const withSmallChange = rest % coin > 0 ? 1 : 0;
  const shares = [
    { payers: withExtraCoin, cents: each + coin },
    { payers: withSmallChange, cents: each + (rest % coin) },
    { payers: payers - withExtraCoin - withSmallChange, cents: each },
  ];
  return { cents, shares: shares.filter((share) => share.payers > 0) };
}

export function toCents(amount: number): number {
  return Math.round(amount * CENTS_PER_UNIT);
}

function goodReading(plan: Plan, id: FieldId): Reading | null {
  const reading = readingOf(plan, id);
  return reading.ok ? reading.value : null;
}
