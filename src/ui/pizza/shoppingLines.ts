import { SALT_PERCENT, YEAST_PERCENT } from '../../domain/pizza/recipe.ts';
import type { Messages } from '../../i18n/messages.ts';
import { measure, weight } from './measures.ts';
import type { Plan } from './usePlan.ts';

export interface Line {
  readonly item: string;
  readonly amount: string;
  readonly note: string;
  /** Goes into the dough. */
  readonly isIngredient?: true;
}

/** The list in words, for screen, paper and clipboard alike. Undefined stands for a missing part. */
export function shoppingLines(plan: Plan, messages: Messages<'pizza'>): (Line | undefined)[] {
  return [
    doughLine(plan, messages),
    ...recipeLines(plan, messages),
    sauceLine(plan, messages),
    cheeseLine(plan, messages),
  ];
}

export function asText(heading: string, lines: readonly Line[]): string {
  const rows = lines.map(
    ({ item, amount, note, isIngredient }) =>
      `${isIngredient ? '  ' : ''}- ${item}: ${amount} · ${note}`,
  );
  return [heading, ...rows].join('\n').replaceAll('\u00A0', ' ');
}

function doughLine(
  { form, values, party: { dough, ball } }: Plan,
  messages: Messages<'pizza'>,
): Line | undefined {
  const text = messages.pizza.list;
  if (dough === undefined || ball === undefined) return undefined;
  const note = text.balls(values.pizzas ?? 0, weight(ball, form.units, messages));
  return { item: text.dough, amount: weight(dough, form.units, messages), note };
}

function recipeLines(
  { form, values, party: { recipe } }: Plan,
  messages: Messages<'pizza'>,
): (Line | undefined)[] {
  const text = messages.pizza.list;
  if (!recipe) return [undefined];
  const percents = {
    flour: 100,
    water: values.hydration ?? 0,
    salt: SALT_PERCENT,
    yeast: YEAST_PERCENT,
  };
  return (['flour', 'water', 'salt', 'yeast'] as const).map((part) => ({
    item: text[part],
    amount: weight(recipe[part], form.units, messages),
    note: text.percent(percents[part]),
    isIngredient: true,
  }));
}

function sauceLine(
  { form, values, party: { cans, sauceLeft } }: Plan,
  messages: Messages<'pizza'>,
): Line | undefined {
  const text = messages.pizza.list;
  if (cans === undefined) return undefined;
  const volume = (ml = 0): string => measure(ml, 'volume', form.units, messages);
  return {
    item: text.sauce,
    amount: text.cans(cans),
    note: text.sauceNote(volume(values.can), volume(sauceLeft)),
  };
}

function cheeseLine(
  { form, values, party: { cubes, coverage } }: Plan,
  messages: Messages<'pizza'>,
): Line | undefined {
  const text = messages.pizza.list;
  if (coverage === 0) return { item: text.cheese, amount: '–', note: text.cubeTooSmall };
  if (cubes === undefined || coverage === undefined) return undefined;
  const side = measure(values.side ?? 0, 'length', form.units, messages);
  return { item: text.cheese, amount: text.cubes(cubes), note: text.cheeseNote(side, coverage) };
}
