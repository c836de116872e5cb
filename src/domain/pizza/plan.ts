import { fail, ok, type Result } from '../result.ts';
import { foldCase, tidyText } from '../text.ts';
import { initialEntry, MENU_ROWS, type Entry, type FieldId, type MenuRow } from './fields.ts';
import { readField } from './readField.ts';
import type { UnitSystem } from './units.ts';

export const MODES = ['bake', 'order'] as const;
export const APPETITES = ['light', 'normal', 'hungry'] as const;
export const RISING_PLACES = ['room', 'fridge'] as const;
export const GROCERIES = ['flour', 'yeast', 'salt', 'sauce', 'cheese'] as const;

export const MAX_OWN_LINES = 50;
export const MAX_OWN_LINE_LENGTH = 100;

export type Appetite = (typeof APPETITES)[number];
export type Grocery = (typeof GROCERIES)[number];

/** A line that the host added to the shopping list. No two have the same text. */
interface OwnLine {
  readonly text: string;
  readonly ticked: boolean;
}

/** All that the host has typed and chosen. Everything on screen is worked out from it. */
export interface Plan {
  readonly name: string;
  readonly mode: (typeof MODES)[number];
  readonly appetite: Appetite;
  readonly units: UnitSystem;
  /** The time of the first pizza, such as `18:30`. It is empty until the host sets one. */
  readonly eatingAt: string;
  /** Its date, such as `2027-03-28`, or empty. */
  readonly eatingOn: string;
  /** Null leaves it to the rising time. */
  readonly risesIn: (typeof RISING_PLACES)[number] | null;
  /** Only the fields that were typed in. Without an entry, `pizzas` is worked out from the guests. */
  readonly entries: Readonly<Partial<Record<FieldId, Entry>>>;
  /** The grams or millilitres of each tick, oldest first. A party that grows needs a further tick. */
  readonly bought: Readonly<Partial<Record<Grocery, readonly number[]>>>;
  readonly ownLines: readonly OwnLine[];
  /** The size to order. Null takes the cheapest. */
  readonly chosenRow: MenuRow | null;
}

export type OwnLineProblem = 'empty' | 'too-long' | 'repeated' | 'too-many';

export const DEFAULT_PLAN: Plan = {
  name: '',
  mode: 'bake',
  appetite: 'normal',
  units: 'metric',
  eatingAt: '',
  eatingOn: '',
  risesIn: null,
  entries: {},
  bought: {},
  ownLines: [],
  chosenRow: null,
};

export function entryOf(plan: Plan, id: FieldId): Entry {
  return plan.entries[id] ?? initialEntry(id, plan.units);
}

export function isFilled(plan: Plan, id: FieldId): boolean {
  const reading = readField(id, entryOf(plan, id));
  return !reading.ok || reading.value !== null;
}

export function withText(plan: Plan, id: FieldId, text: string): Plan {
  const entries = { ...plan.entries, [id]: { text, typedIn: plan.units } };
  // A price belongs to the size beside it, so that size must no longer change with the units.
  const row = MENU_ROWS.find((each) => id === `price${each}`);
  if (row) entries[`size${row}`] = entryOf(plan, `size${row}`);
  return { ...plan, entries };
}

export function withSuggestedPizzas(plan: Plan): Plan {
  const { pizzas: _typed, ...entries } = plan.entries;
  return { ...plan, entries };
}

export function withBought(plan: Plan, grocery: Grocery, amounts: readonly number[]): Plan {
  const { [grocery]: _before, ...others } = plan.bought;
  const ticks = amounts.filter((amount) => amount > 0);
  return { ...plan, bought: ticks.length > 0 ? { ...others, [grocery]: ticks } : others };
}

export function withOwnLine(
  plan: Plan,
  typed: string,
  ticked = false,
): Result<Plan, OwnLineProblem> {
  if (typed.length > MAX_OWN_LINE_LENGTH) return fail('too-long');
  const text = tidyText(typed);
  if (text === '') return fail('empty');
  if (plan.ownLines.some((line) => foldCase(line.text) === foldCase(text))) return fail('repeated');
  if (plan.ownLines.length >= MAX_OWN_LINES) return fail('too-many');
  return ok({ ...plan, ownLines: [...plan.ownLines, { text, ticked }] });
}

export function withOwnLineIfNew(plan: Plan, text: string, ticked = false): Plan {
  const longer = withOwnLine(plan, text, ticked);
  return longer.ok ? longer.value : plan;
}

export function withOwnLineTicked(plan: Plan, text: string, ticked: boolean): Plan {
  const ownLines = plan.ownLines.map((line) => (line.text === text ? { text, ticked } : line));
  return { ...plan, ownLines };
}

export function withoutOwnLine(plan: Plan, text: string): Plan {
  return { ...plan, ownLines: plan.ownLines.filter((line) => line.text !== text) };
}
