import { fail, ok } from '../result.ts';
import { MENU_ROWS, type MenuRow } from './fields.ts';
import { derive, exactCount, fieldFigure, type Figure } from './figures.ts';
import { SLICES_A_PIZZA } from './formulas.ts';
import { relativeArea, slicesWanted, type Guests } from './party.ts';
import { isFilled, type Plan } from './plan.ts';
import { roundUp } from './rounding.ts';

/** Enough pizzas of one size to feed everyone. */
export interface Offer {
  readonly row: MenuRow;
  readonly diameter: number;
  readonly pizzas: number;
  /** For all of them. Undefined while the size has no price. */
  readonly cents: number | undefined;
}

export interface Menu {
  /** The rows up to the last one in use, and a blank one after it. A blank row has no offer. */
  readonly rows: readonly { readonly row: MenuRow; readonly offer: Figure<Offer> | undefined }[];
  /** Empty while any row is bad, since that one might be cheaper still. */
  readonly cheapest: readonly MenuRow[];
  /** What to order. Undefined if the menu has no size. */
  readonly order: Figure<Offer> | undefined;
}

interface Bill {
  readonly cents: number;
  /** One share, or two that are a cent apart, the larger first. */
  readonly shares: readonly { readonly payers: number; readonly cents: number }[];
}

export function readMenu(plan: Plan, guests: Figure<Guests>): Menu {
  const all = MENU_ROWS.map((row) => ({ row, offer: offerIn(row, plan, guests) }));
  const rows = all.slice(0, all.findLastIndex(({ offer }) => offer) + 2);
  const filled = rows.flatMap(({ offer }) => offer ?? []);
  if (filled.length === 0) return { rows, cheapest: [], order: undefined };

  const cheapest = derive(filled, (...offers) => cheapestOf(offers));
  const chosen = rows.find(({ row }) => row === plan.chosenRow)?.offer;
  return {
    rows,
    cheapest: cheapest.ok ? cheapest.value.map(({ row }) => row) : [],
    order: chosen ?? derive(filled, (...offers) => recommend(offers)),
  };
}

/** The adults, unless the host says otherwise. Someone pays even at a children's party. */
export function usualPayers({ adults }: Guests): number {
  return Math.max(1, adults);
}

export function billFor(pizzaCents: number, plan: Plan, guests: Figure<Guests>): Figure<Bill> {
  const payers = isFilled(plan, 'payers')
    ? fieldFigure(plan, 'payers')
    : derive([guests], usualPayers);
  return derive([ok(pizzaCents), fieldFigure(plan, 'fees'), payers], (cents, fees, people) =>
    splitBill(exactCount(cents + toCents(fees)), people),
  );
}

export function splitBill(cents: number, payers: number): Bill {
  const oddCents = cents % payers;
  const each = (cents - oddCents) / payers;
  const shares = [
    { payers: oddCents, cents: each + 1 },
    { payers: payers - oddCents, cents: each },
  ];
  return { cents, shares: shares.filter((share) => share.payers > 0) };
}

function offerIn(row: MenuRow, plan: Plan, guests: Figure<Guests>): Figure<Offer> | undefined {
  const [size, price] = [`size${row}`, `price${row}`] as const;
  const isPriced = isFilled(plan, price);
  if (!isFilled(plan, size)) return isPriced ? fail([size]) : undefined;

  return derive(
    [guests, fieldFigure(plan, size), fieldFigure(plan, price)],
    (eaters, diameter, each) => {
      const slicesInOne = SLICES_A_PIZZA * relativeArea(diameter);
      const pizzas = exactCount(roundUp(slicesWanted(eaters) / slicesInOne));
      const cents = isPriced ? exactCount(pizzas * toCents(each)) : undefined;
      return { row, diameter, pizzas, cents };
    },
  );
}

function cheapestOf(offers: readonly Offer[]): Offer[] {
  const lowest = Math.min(...offers.map(({ cents }) => cents ?? Infinity));
  return offers.filter(({ cents }) => cents === lowest);
}

/** Of the cheapest, the most to eat. With no prices, the size nearest to the standard one. */
function recommend(offers: readonly Offer[]): Offer {
  const cheapest = cheapestOf(offers);
  return cheapest.length > 0
    ? highest(cheapest, ({ pizzas, diameter }) => pizzas * relativeArea(diameter))
    : highest(offers, ({ diameter }) => -Math.abs(relativeArea(diameter) - 1));
}

function highest(offers: readonly Offer[], merit: (offer: Offer) => number): Offer {
  return offers.reduce((best, offer) => (merit(offer) > merit(best) ? offer : best));
}

function toCents(amount: number): number {
  return Math.round(amount * 100);
}
