import { derive } from '../../domain/pizza/figures.ts';
import type { Party } from '../../domain/pizza/party.ts';
import { GROCERIES, type Grocery, type Plan } from '../../domain/pizza/plan.ts';
import { sum } from '../../domain/pizza/rounding.ts';
import { packsLeft, pizzasCoveredByCubes, shoppingList } from '../../domain/pizza/shopping.ts';
import type { Messages } from '../../i18n/messages.ts';
import { volume, weight, whyBlocked } from './wording.ts';

interface GroceryLine {
  readonly grocery: Grocery;
  readonly item: string;
  readonly toBuy: string;
  readonly note: string;
  /** `partly-bought` was ticked off, but the party has grown since. */
  readonly status: 'cannot-tick' | 'to-buy' | 'partly-bought' | 'bought';
}

/** The list in words, for screen, paper and clipboard alike. A blocked line stays, and says why. */
export function groceryLines(plan: Plan, party: Party, words: Messages): GroceryLine[] {
  const text = words.pizza.list;
  const list = shoppingList(plan, party);
  const covered = derive([pizzasCoveredByCubes(plan, party), party.pizzas], (some, all) =>
    Math.floor(Math.min(some, all)),
  );

  return GROCERIES.map((grocery) => {
    const item = text.groceries[grocery];
    const purchase = list[grocery];
    if (!purchase.ok) {
      const note = whyBlocked(purchase.problem, words);
      return { grocery, item, toBuy: '?', note, status: 'cannot-tick' };
    }

    const { needed, atHand, packs, packSize } = purchase.value;
    const ticks = plan.bought[grocery] ?? [];
    const left = packsLeft(purchase.value, ticks);
    const status = statusOf(packs, left, ticks.length > 0);
    const measure = (metric: number): string =>
      (grocery === 'sauce' ? volume : weight)(metric, plan.units, words);
    const inPacks = (count: number): string =>
      grocery === 'salt' ? measure(count) : text.packs[grocery](count, measure(packSize));
    const toBuy = {
      'cannot-tick': text.nothingToBuy,
      'to-buy': inPacks(packs),
      'partly-bought': text.more(inPacks(left)),
      bought: inPacks(packs),
    }[status];
    const notes = [
      grocery !== 'salt' && text.needed(measure(needed)),
      atHand > 0 && text.atHand(measure(atHand)),
      status === 'partly-bought' && text.bought(measure(sum(ticks))),
      grocery === 'cheese' && covered.ok && covered.value > 0 && text.otherCheese(covered.value),
    ];
    return { grocery, item, toBuy, note: notes.filter(Boolean).join(' · '), status };
  });
}

function statusOf(packs: number, left: number, wasTicked: boolean): GroceryLine['status'] {
  if (packs === 0) return 'cannot-tick';
  if (left === 0) return 'bought';
  return wasTicked ? 'partly-bought' : 'to-buy';
}
