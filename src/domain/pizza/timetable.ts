import { derive, fieldFigure, type Figure } from './figures.ts';
import type { Party } from './party.ts';
import type { Plan } from './plan.ts';
import { shortfall } from './rounding.ts';

type StepKind = 'mix' | 'rise' | 'heat' | 'divide' | 'bake' | 'eat' | 'last';

export interface Step {
  readonly kind: StepKind;
  /** Minutes from the first pizza on the table, so the work before it starts below 0. */
  readonly start: number;
  readonly minutes: number;
}

export interface Timetable {
  /** In the order of their starts. There are none if there is no pizza to make. */
  readonly steps: readonly Step[];
  readonly pizzas: number;
  /** How many pizzas bake together. */
  readonly atOnce: number;
  /** How many times the oven is filled. */
  readonly turns: number;
  readonly turnMinutes: number;
}

/** Counts back from the first pizza on the table, and forward to the last one out of the oven. */
export function planTimetable(plan: Plan, party: Party): Figure<Timetable> {
  const field = fieldFigure.bind(null, plan);
  const mustMix = derive(
    [party.dough, field('haveDough')],
    (all, have) => shortfall(all, have) > 0,
  );
  const times = derive(
    [field('mixTime'), field('riseTime'), field('restTime'), field('heatTime'), field('bakeTime')],
    (mix, rise, rest, heat, bake) => ({ mix, rise, rest, heat, bake }),
  );

  return derive(
    [party.pizzas, field('ovenHolds'), mustMix, times],
    (pizzas, ovenHolds, isMixed, { mix, rise, rest, heat, bake }) => {
      const turns = Math.ceil(pizzas / ovenHolds);
      const baking: Step = { kind: 'bake', start: -bake, minutes: bake };
      const dividing = stepBefore(baking, 'divide', rest);
      const rising = stepBefore(dividing, 'rise', rise);
      const steps: Step[] = [
        ...(isMixed ? [stepBefore(rising, 'mix', mix), rising] : []),
        stepBefore(baking, 'heat', heat),
        dividing,
        baking,
        { kind: 'eat', start: 0, minutes: 0 },
      ];
      if (turns > 1) steps.push({ kind: 'last', start: (turns - 1) * bake, minutes: 0 });
      return {
        steps: pizzas > 0 ? steps.toSorted((one, other) => one.start - other.start) : [],
        pizzas,
        atOnce: Math.min(pizzas, ovenHolds),
        turns,
        turnMinutes: bake,
      };
    },
  );
}

/** The step that ends just as `next` starts. */
function stepBefore(next: Step, kind: StepKind, minutes: number): Step {
  return { kind, start: next.start - minutes, minutes };
}
