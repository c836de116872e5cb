import { CENTS_PER_UNIT, usualCoin } from '../../domain/pizza/bill.ts';
import { MENU_ROWS, type FieldId } from '../../domain/pizza/fields.ts';
import { derive } from '../../domain/pizza/figures.ts';
import type { LinkPart } from '../../domain/pizza/link.ts';
import { planParty, type Party } from '../../domain/pizza/party.ts';
import type { Plan } from '../../domain/pizza/plan.ts';
import { onePizza } from '../../domain/pizza/recipe.ts';
import { fromMetric, toMetric, type ShownUnit, type UnitSystem } from '../../domain/pizza/units.ts';
import { tidyText } from '../../domain/text.ts';
import type { Messages } from '../../i18n/messages.ts';

/** `Intl` throws an error if it is asked for more than 20 decimals. */
const MAX_DECIMALS = 15;
const OUNCES_PER_POUND = 16;

/** As many decimals as a cook can use: 12 for 11.81, and 0.039 for 0.0388. What was typed as 10.25 stays. */
export function decimalsFor(amount: number): number {
  if (Math.abs(amount * 100 - Math.round(amount * 100)) < amount * 1e-9) return 2;
  return Math.max(0, Math.min(MAX_DECIMALS, 1 - Math.floor(Math.log10(amount))));
}

/** A metric amount in the given unit, with that unit after a no-break space. */
export function amountIn(unit: ShownUnit, metric: number, { format, pizza }: Messages): string {
  const amount = fromMetric(metric, unit);
  return `${format.number(amount, unit === 'kg' ? 3 : decimalsFor(amount))}\u00A0${pizza.units[unit]}`;
}

/** From a pound up, US weights are in pounds and whole ounces, as a kitchen scale shows them. */
export function weight(grams: number, units: UnitSystem, words: Messages): string {
  if (units === 'metric') return amountIn(grams < 1000 ? 'g' : 'kg', grams, words);
  const ounces = Math.round(fromMetric(grams, 'oz'));
  if (ounces < OUNCES_PER_POUND) return amountIn('oz', grams, words);
  const rest = ounces % OUNCES_PER_POUND;
  const pounds = amountIn('lb', toMetric(ounces - rest, 'oz'), words);
  return rest > 0 ? `${pounds} ${amountIn('oz', toMetric(rest, 'oz'), words)}` : pounds;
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

/** The balls of dough and, unless the pizzas are of the standard size, how the formulas were scaled. */
export function ballsNote({ units }: Plan, party: Party, words: Messages): string {
  const text = words.pizza.recipe;
  const note = derive([party.pizzas, onePizza(party), party.area], (pizzas, { dough }, area) => {
    const balls = text.balls(pizzas, weight(dough, units, words));
    return area === 1 ? balls : `${balls} ${text.scaled(words.format.number(area, 2))}`;
  });
  return note.ok ? note.value : '';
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
