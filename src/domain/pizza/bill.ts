import { fail, ok } from '../result.ts';
import { MENU_ROWS, type FieldId } from './fields.ts';
import { derive, exactCount, fieldFigure, readingOf, type Figure } from './figures.ts';
import type { Guests } from './party.ts';
import { isFilled, type Plan } from './plan.ts';
import type { Reading } from './readField.ts';

/** All money is counted in hundredths, called cents here, whatever the currency. */
export const CENTS_PER_UNIT = 100;

/** No pizza costs this many dollars or euros, and hardly any costs fewer forints or taka. */
const MIN_PRICE_WITHOUT_CENTS = 100;

interface Share {
  readonly payers: number;
  readonly cents: number;
}

interface Bill {
  readonly cents: number;
  /** The shares add up to the bill, and differ by one coin at most. The largest comes first. */
  readonly shares: readonly Share[];
}

/** The adults, unless the host says otherwise. Someone pays even at a children's party. */
export function usualPayers({ adults }: Guests): number {
  return Math.max(1, adults);
}

/** The smallest coin, in cents, as the prices suggest it: a whole unit for forints or taka. */
export function usualCoin(plan: Plan): number {
  const goodReading = (id: FieldId): Reading[] => {
    const reading = readingOf(plan, id);
    return reading.ok && reading.value ? [reading.value] : [];
  };
  const prices = MENU_ROWS.flatMap((row) => goodReading(`price${row}`));
  const all = [...prices, ...goodReading('fees')];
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
  return derive([feesFor(pizzaCents, plan), payers, coin], (fees, people, smallest) =>
    splitBill(exactCount(pizzaCents + fees), people, smallest),
  );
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

/** Delivery and tip, in cents. A percentage is taken of the pizzas alone, and rounded to be payable. */
function feesFor(pizzaCents: number, plan: Plan): Figure {
  const reading = readingOf(plan, 'fees');
  if (!reading.ok) return fail(['fees']);
  const { amount = 0, percent = 0 } = reading.value ?? {};
  const coin = usualCoin(plan);
  return ok(toCents(amount) + Math.round((pizzaCents * percent) / 100 / coin) * coin);
}
