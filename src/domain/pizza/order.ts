import { ok } from '../result.ts';
import { toCents } from './bill.ts';
import { MENU_ROWS, type FieldId, type MenuRow } from './fields.ts';
import { derive, exactCount, fieldFigure, type Figure } from './figures.ts';
import { pizzasNeeded, relativeArea, type Guests } from './party.ts';
import { isFilled, type Plan } from './plan.ts';

/** Enough pizzas of one size to feed everyone. */
export interface Offer {
  readonly row: MenuRow;
  readonly diameter: number;
  readonly pizzas: number;
  /** The price of all the pizzas. Undefined while the size has no price. */
  readonly cents: number | undefined;
}

export interface Menu {
  /** The rows up to the last one in use, and a blank one after it. A blank row has no offer. */
  readonly rows: readonly { readonly row: MenuRow; readonly offer: Figure<Offer> | undefined }[];
  /** The bad fields that keep a row from being compared with the others. */
  readonly leftOut: readonly FieldId[];
  /** Empty until two sizes have a price, and while a row is bad, since it might be cheaper still. */
  readonly cheapest: readonly MenuRow[];
  /** The size that is ordered unless the host chooses another. */
  readonly suggested: MenuRow | undefined;
  /** The host chose the size, so the order does not change with the prices. */
  readonly isChosen: boolean;
  /** What to order. Undefined if the menu has no size. */
  readonly order: Figure<Offer> | undefined;
}

export function readMenu(plan: Plan, guests: Figure<Guests>): Menu {
  const all = MENU_ROWS.map((row) => ({ row, offer: offerIn(row, plan, guests) }));
  const rows = all.slice(0, all.findLastIndex(({ offer }) => offer) + 2);
  const filled = rows.flatMap(({ offer }) => offer ?? []);
  const good = filled.flatMap((offer) => (offer.ok ? offer.value : []));
  const priced = good.filter(({ cents }) => cents !== undefined);
  const canCompare = priced.length > 1 && good.length === filled.length;
  const suggestion = good.length > 0 ? suggest(good) : undefined;
  const chosen = rows.find(({ row }) => row === plan.chosenRow)?.offer;
  return {
    rows,
    leftOut: filled.flatMap((offer) => (offer.ok ? [] : offer.problem)),
    cheapest: canCompare ? cheapestOf(good).map(({ row }) => row) : [],
    suggested: suggestion?.row,
    isChosen: chosen !== undefined,
    order: chosen ?? (suggestion ? ok(suggestion) : filled[0]),
  };
}

function offerIn(row: MenuRow, plan: Plan, guests: Figure<Guests>): Figure<Offer> | undefined {
  const [size, price] = [`size${row}`, `price${row}`] as const;
  const isPriced = isFilled(plan, price);
  if (!isFilled(plan, size) && !isPriced) return undefined;

  return derive(
    [guests, fieldFigure(plan, size), fieldFigure(plan, price)],
    (eaters, diameter, each) => {
      const pizzas = pizzasNeeded(eaters, relativeArea(diameter));
      const cents = isPriced ? exactCount(pizzas * toCents(each)) : undefined;
      return { row, diameter, pizzas, cents };
    },
  );
}

function cheapestOf(offers: readonly Offer[]): Offer[] {
  const lowest = Math.min(...offers.map(({ cents }) => cents ?? Infinity));
  return offers.filter(({ cents }) => cents === lowest);
}

/** Of equally cheap sizes, the one with the most to eat. With no prices, the one nearest to 30 cm. */
function suggest(offers: readonly Offer[]): Offer {
  const cheapest = cheapestOf(offers);
  return cheapest.length > 0
    ? highest(cheapest, ({ pizzas, diameter }) => pizzas * relativeArea(diameter))
    : highest(offers, ({ diameter }) => -Math.abs(relativeArea(diameter) - 1));
}

function highest(offers: readonly Offer[], merit: (offer: Offer) => number): Offer {
  return offers.reduce((best, offer) => (merit(offer) > merit(best) ? offer : best));
}
