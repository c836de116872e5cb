import { derive, fieldFigure, type Figure } from './figures.ts';
import type { Plan } from './plan.ts';

/** From a day on, the dough rises in the fridge unless the host says otherwise. */
const MIN_COLD_RISE_MINUTES = 24 * 60;

/** More than this tastes of yeast, however short the time. */
export const MAX_YEAST_PERCENT = 2;

/** Fresh yeast weighs this many times as much as the instant dry yeast that does its work. */
export const FRESH_YEAST_FACTOR = 3;

interface Rise {
  /** The rising time is made up of these two, the fridge first. */
  readonly fridgeMinutes: number;
  readonly roomMinutes: number;
  /** Instant dry yeast, as a share of the flour's weight. */
  readonly yeastPercent: number;
}

export function risingPlace(plan: Plan): 'room' | 'fridge' {
  const rise = fieldFigure(plan, 'riseTime');
  return plan.risesIn ?? (rise.ok && rise.value >= MIN_COLD_RISE_MINUTES ? 'fridge' : 'room');
}

/** The dough also rises while it warms up and while the balls rest, so those times count. */
export function planRise(plan: Plan): Figure<Rise> {
  const field = fieldFigure.bind(null, plan);
  const warm = field(risingPlace(plan) === 'fridge' ? 'warmTime' : 'riseTime');
  return derive(
    [field('riseTime'), warm, field('restTime'), field('roomHeat'), field('fridgeHeat')],
    (rise, warming, rest, room, fridge) => {
      const roomMinutes = Math.min(rise, warming);
      const fridgeMinutes = rise - roomMinutes;
      const progress = progressIn(fridgeMinutes, fridge) + progressIn(roomMinutes + rest, room);
      const yeastPercent = Math.min(MAX_YEAST_PERCENT, progress ** (-1 / 0.72));
      return { fridgeMinutes, roomMinutes, yeastPercent };
    },
  );
}

/**
 * How much of its rise a dough with 1% of yeast gets through. These numbers, and the exponent
 * above, are a fit to TXCraig1's table, which docs/reference/pizza.md describes.
 */
function progressIn(minutes: number, celsius: number): number {
  const hoursToRise = Math.exp(3.68 - 0.18 * celsius + 0.0012 * celsius ** 2);
  return minutes / 60 / hoursToRise;
}
