/** Baker's percentages for a thin crust: each is a share of the flour's weight. */
export const SALT_PERCENT = 2.5;
export const YEAST_PERCENT = 0.7;

/** In whole grams. */
export interface Recipe {
  readonly flour: number;
  readonly water: number;
  readonly salt: number;
  readonly yeast: number;
}

export function doughPerFlour(hydrationPercent: number): number {
  return 1 + (hydrationPercent + SALT_PERCENT + YEAST_PERCENT) / 100;
}

/** The water takes up the rounding, so that the parts add up to the dough exactly. */
export function recipeFor(dough: number, hydrationPercent: number): Recipe {
  const flour = Math.round(dough / doughPerFlour(hydrationPercent));
  const salt = Math.round((flour * SALT_PERCENT) / 100);
  const yeast = Math.round((flour * YEAST_PERCENT) / 100);
  return { flour, water: dough - flour - salt - yeast, salt, yeast };
}
