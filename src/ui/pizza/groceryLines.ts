import { fieldFigure } from '../../domain/pizza/figures.ts';
import type { Party } from '../../domain/pizza/party.ts';
import { GROCERIES, type Grocery, type Plan } from '../../domain/pizza/plan.ts';
import { cubesNeeded, isBought, shoppingList } from '../../domain/pizza/shopping.ts';
import { length, volume, weight, whyBlocked, type Words } from './wording.ts';

interface GroceryLine {
  readonly grocery: Grocery;
  readonly item: string;
  readonly toBuy: string;
  readonly note: string;
  /** What a tick puts in the basket. 0 for a line that is blocked or has nothing to buy. */
  readonly amount: number;
  readonly ticked: boolean;
}

/** The list in words, for screen, paper and clipboard alike. A blocked line stays, and says why. */
export function groceryLines(plan: Plan, party: Party, words: Words): GroceryLine[] {
  const text = words.pizza.list;
  const list = shoppingList(plan, party);

  return GROCERIES.map((grocery) => {
    const item = text.groceries[grocery];
    const purchase = list[grocery];
    if (!purchase.ok) {
      const note = whyBlocked(purchase.problem, words);
      return { grocery, item, toBuy: '?', note, amount: 0, ticked: false };
    }

    const { needed, atHand, packs, packSize } = purchase.value;
    const measure = (metric: number): string =>
      (grocery === 'sauce' ? volume : weight)(metric, plan.units, words);
    const inPacks =
      grocery === 'salt' ? measure(needed) : text.packs[grocery](packs, measure(packSize));
    const notes = [
      grocery !== 'salt' && text.needed(measure(needed)),
      atHand > 0 && text.atHand(measure(atHand)),
      grocery === 'cheese' && cubeNote(plan, party, words),
    ];
    return {
      grocery,
      item,
      toBuy: packs > 0 ? inPacks : text.nothingToBuy,
      note: notes.filter(Boolean).join(' · '),
      amount: packs * packSize,
      ticked: packs > 0 && isBought(plan, grocery, purchase.value),
    };
  });
}

function cubeNote(plan: Plan, party: Party, words: Words): string | undefined {
  const text = words.pizza.list;
  const [cubes, side] = [cubesNeeded(party), fieldFigure(plan, 'side')];
  if (!cubes.ok || !side.ok) return undefined;
  if (cubes.value === null) return text.cubeTooSmall;
  return text.cubes(cubes.value, length(side.value, plan.units, words));
}
