import { derive, fieldFigure, type Figure } from './figures.ts';
import type { Party } from './party.ts';
import { withText, type Plan } from './plan.ts';
import { doughToMix } from './recipe.ts';
import { planRise } from './rise.ts';

export const OVENS = ['home', 'pizza'] as const;

type Oven = (typeof OVENS)[number];

const USUAL_MINUTES = { home: { heat: 45, bake: 10 }, pizza: { heat: 25, bake: 1.5 } };
const MAX_PIZZA_OVEN_MINUTES = 4;

export interface Step {
  readonly kind:
    'mix' | 'chill' | 'rise' | 'warm' | 'heat' | 'divide' | 'top' | 'bake' | 'eat' | 'last';
  /** Minutes from the first pizza on the table, so the work before it starts below 0. */
  readonly start: number;
  readonly minutes: number;
}

interface Timetable {
  /** In the order of their starts. There are none if there is no pizza to make. */
  readonly steps: readonly Step[];
  /** How many pizzas bake together. */
  readonly atOnce: number;
  /** From one filling of the oven to the next. */
  readonly turnMinutes: number;
}

/** The oven is not saved: it follows from the baking time, so that the two cannot disagree. */
export function ovenOf(plan: Plan): Oven {
  const bake = fieldFigure(plan, 'bakeTime');
  return bake.ok && bake.value <= MAX_PIZZA_OVEN_MINUTES ? 'pizza' : 'home';
}

export function withOven(plan: Plan, oven: Oven): Plan {
  const { heat, bake } = USUAL_MINUTES[oven];
  return withText(withText(plan, 'heatTime', String(heat)), 'bakeTime', String(bake));
}

/** Counts back from the first pizza on the table, and forward to the last one out of the oven. */
export function planTimetable(plan: Plan, party: Party): Figure<Timetable> {
  const field = fieldFigure.bind(null, plan);
  const times = derive(
    [field('mixTime'), field('restTime'), field('heatTime'), field('topTime'), field('bakeTime')],
    (mix, rest, heat, top, bake) => ({ mix, rest, heat, top, bake }),
  );

  return derive(
    [party.pizzas, field('ovenHolds'), doughToMix(plan, party), planRise(plan), times],
    (pizzas, ovenHolds, dough, { fridgeMinutes, roomMinutes }, { mix, rest, heat, top, bake }) => {
      const atOnce = Math.min(pizzas, ovenHolds);
      const eating: Step = { kind: 'eat', start: 0, minutes: 0 };
      const baking = stepBefore(eating, 'bake', bake);
      const topping = stepBefore(baking, 'top', top * atOnce);
      const dividing = stepBefore(topping, 'divide', rest);
      const inRoom = stepBefore(dividing, fridgeMinutes > 0 ? 'warm' : 'rise', roomMinutes);
      const inFridge = stepBefore(inRoom, 'chill', fridgeMinutes);

      // A pizza oven must be watched. A home oven leaves the cook free to top the next pizzas.
      const turnMinutes =
        ovenOf(plan) === 'pizza' ? topping.minutes + bake : Math.max(topping.minutes, bake);
      const lastStart = (Math.ceil(pizzas / ovenHolds) - 1) * turnMinutes;
      const rising = fridgeMinutes > 0 ? [inFridge, inRoom] : [inRoom];
      const steps: Step[] = [
        ...(dough > 0 ? [stepBefore(inFridge, 'mix', mix), ...rising] : []),
        stepBefore(baking, 'heat', heat),
        dividing,
        topping,
        baking,
        eating,
      ];
      if (lastStart > 0) steps.push({ kind: 'last', start: lastStart, minutes: 0 });
      steps.sort((one, other) => one.start - other.start);
      return { steps: pizzas > 0 ? steps : [], atOnce, turnMinutes };
    },
  );
}

/** The step that ends just as `next` starts. */
function stepBefore(next: Step, kind: Step['kind'], minutes: number): Step {
  return { kind, start: next.start - minutes, minutes };
}
