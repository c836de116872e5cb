import { derive, fieldFigure, type Figure } from '../../domain/pizza/figures.ts';
import { SAUCE_ML_PER_PIZZA } from '../../domain/pizza/formulas.ts';
import type { Party } from '../../domain/pizza/party.ts';
import type { Plan } from '../../domain/pizza/plan.ts';
import { INGREDIENTS } from '../../domain/pizza/recipe.ts';
import { cheeseFor, recipeToMix } from '../../domain/pizza/shopping.ts';
import type { Step, Timetable } from '../../domain/pizza/timetable.ts';
import { ok } from '../../domain/result.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Amounts } from './AmountList.tsx';
import { clockTime, duration, type TimeOfDay } from './times.ts';
import { amountIn, length, volume, weight } from './wording.ts';

/** With this much yeast, dough that is left in the warm for longer collapses. */
const MAX_WARM_RISE_MINUTES = 6 * 60;

/** A longer queue for the oven is given as a number of turns, and not as a list of times. */
const MAX_TURNS_LISTED = 8;

interface Day {
  readonly plan: Plan;
  readonly party: Party;
  readonly timetable: Timetable;
  readonly eatingAt: TimeOfDay | null;
}

interface Method {
  readonly text: string;
  readonly amounts?: Amounts;
}

/** What to do in a step, with the step's own amounts. */
export function methodOf(step: Step, day: Day, words: Messages): Figure<Method> {
  const { plan, party, timetable } = day;
  const { pizzas, atOnce, turns, steps } = timetable;
  const text = words.pizza.method;
  const time = duration(step.minutes, words);
  const weigh = (grams: number): string => weight(Math.round(grams), plan.units, words);
  const haveDough = fieldFigure(plan, 'haveDough');

  switch (step.kind) {
    case 'mix':
      return derive([recipeToMix(plan, party)], (recipe) => ({
        text: text.mix(time),
        amounts: INGREDIENTS.map((name) => [
          text.ingredients[name],
          recipeAmount(recipe[name], plan, words),
        ]),
      }));
    case 'rise':
      return derive([party.dough, haveDough], (dough, atHand) => {
        const rise = step.minutes > MAX_WARM_RISE_MINUTES ? text.riseCold : text.riseWarm;
        return { text: rise(weigh(dough - atHand), time) };
      });
    case 'heat':
      return ok({ text: text.heat(time) });
    case 'divide':
      return derive([party.dough, haveDough], (dough, atHand) => {
        const isMixed = steps.some(({ kind }) => kind === 'mix');
        const take = isMixed ? text.addDough(weigh(atHand)) : text.takeDough(weigh(dough));
        const divide = text.divide(pizzas, weigh(dough / pizzas), time);
        return { text: atHand > 0 ? `${take} ${divide}` : divide };
      });
    case 'bake':
      return derive([fieldFigure(plan, 'diameter')], (diameter) => {
        const top = text.top(
          length(diameter, plan.units, words),
          volume(SAUCE_ML_PER_PIZZA, plan.units, words),
          weigh(cheeseFor(1, diameter)),
        );
        return { text: `${top} ${text.bake(atOnce, time)}` };
      });
    case 'eat':
      return ok({ text: turns === 1 ? text.allAtOnce(pizzas) : ovenQueue(day, words) });
    case 'last':
      return ok({ text: text.last(pizzas) });
  }
}

function recipeAmount(grams: number, { units }: Plan, words: Messages): string {
  if (grams === 0) return words.pizza.method.pinch;
  const amount = weight(grams, units, words);
  // Ounces are too coarse for yeast and salt, so the grams stand beside them.
  return units === 'us' ? `${amount} (${amountIn('g', grams, words)})` : amount;
}

function ovenQueue(
  { timetable: { turns, atOnce, turnMinutes }, eatingAt }: Day,
  words: Messages,
): string {
  const text = words.pizza.method;
  const serve = text.serve(atOnce);
  if (!eatingAt || turns > MAX_TURNS_LISTED) {
    return `${serve} ${text.rhythm(turns - 1, duration(turnMinutes, words))}`;
  }
  const times = Array.from({ length: turns - 1 }, (_, turn) =>
    clockTime(eatingAt, (turn + 1) * turnMinutes, words),
  );
  return `${serve} ${text.nextOut(words.format.list(times))}`;
}
