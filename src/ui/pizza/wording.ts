import { CENTS_PER_UNIT, usualCoin } from '../../domain/pizza/bill.ts';
import { MENU_ROWS, type FieldId } from '../../domain/pizza/fields.ts';
import type { LinkPart } from '../../domain/pizza/link.ts';
import { planParty } from '../../domain/pizza/party.ts';
import type { Plan } from '../../domain/pizza/plan.ts';
import {
  fromMetric,
  weightUnit,
  type ShownUnit,
  type UnitSystem,
} from '../../domain/pizza/units.ts';
import { tidyText } from '../../domain/text.ts';
import type { Messages } from '../../i18n/messages.ts';

/** `Intl` throws an error if it is asked for more than 20 decimals. */
const MAX_DECIMALS = 15;

/** Two decimals, or as many more as keep a small amount from showing as 0. */
export function decimalsFor(amount: number): number {
  return amount > 0 && amount < 0.1
    ? Math.min(MAX_DECIMALS, 2 - Math.floor(Math.log10(amount)))
    : 2;
}

/** A metric amount as a number in the given unit. Kilograms keep every gram. */
export function numberIn(unit: ShownUnit, metric: number, { format }: Messages): string {
  const amount = fromMetric(metric, unit);
  return format.number(amount, unit === 'kg' ? 3 : decimalsFor(amount));
}

/** A metric amount in the given unit, with that unit after a no-break space. */
export function amountIn(unit: ShownUnit, metric: number, words: Messages): string {
  return `${numberIn(unit, metric, words)}\u00A0${words.pizza.units[unit]}`;
}

export function weight(grams: number, units: UnitSystem, words: Messages): string {
  return amountIn(weightUnit(grams, units), grams, words);
}

export function volume(ml: number, units: UnitSystem, words: Messages): string {
  return amountIn(units === 'us' ? 'floz' : 'ml', ml, words);
}

export function length(cm: number, units: UnitSystem, words: Messages): string {
  return amountIn(units === 'us' ? 'in' : 'cm', cm, words);
}

/** An amount of money. It has no decimals where the prices are in whole forints or taka. */
export function money(cents: number, plan: Plan, { format }: Messages): string {
  const isWhole = usualCoin(plan) === CENTS_PER_UNIT && cents % CENTS_PER_UNIT === 0;
  return isWhole ? format.number(cents / CENTS_PER_UNIT) : format.money(cents);
}

export function labelOf(part: LinkPart, { pizza: text }: Messages): string {
  const row = MENU_ROWS.find((each) => part.endsWith(String(each)));
  if (row) return part === `size${row}` ? text.size(row) : text.price(row);
  const labels: Partial<Record<LinkPart, string>> = text.fields;
  return labels[part] ?? part;
}

export function fieldNames(ids: readonly LinkPart[], words: Messages): string {
  return words.format.list(ids.map((id) => labelOf(id, words)));
}

/** Says why something cannot be worked out. */
export function whyBlocked(badFields: readonly FieldId[], words: Messages): string {
  const text = words.pizza;
  return badFields.length === 0 ? text.tooExtreme : text.checkFields(fieldNames(badFields, words));
}

/** The party's name and head count, for the top of a list or an order. */
export function describeParty(plan: Plan, { pizza: text }: Messages): string {
  const { guests } = planParty(plan);
  const headCount =
    guests.ok &&
    text.plan.headCount(guests.value.adults + guests.value.children, guests.value.children);
  return [tidyText(plan.name), headCount].filter(Boolean).join(' · ');
}

/** Lines for the clipboard, where no-break spaces would only get in the way. */
export function asPlainText(lines: readonly string[]): string {
  return lines.filter(Boolean).join('\n').replaceAll('\u00A0', ' ');
}
