/** Baker's percentages for a thin crust: each is a share of the flour's weight. */
const SALT_PERCENT = 2.5;
const YEAST_PERCENT = 0.7;

export const INGREDIENTS = ['flour', 'water', 'salt', 'yeast'] as const;

/** In whole grams. */
export type Recipe = Readonly<Record<(typeof INGREDIENTS)[number], number>>;

/** The water takes up the rounding, so that the parts add up to the dough exactly. */
export function recipeFor(dough: number, hydrationPercent: number): Recipe {
  const flour = Math.round(dough / (1 + (hydrationPercent + SALT_PERCENT + YEAST_PERCENT) / 100));
  const salt = Math.round((flour * SALT_PERCENT) / 100);
  const yeast = Math.round((flour * YEAST_PERCENT) / 100);
  return { flour, water: dough - flour - salt - yeast, salt, yeast };
}
