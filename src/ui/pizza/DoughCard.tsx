import type { ReactNode } from 'react';
import { derive, fieldFigure } from '../../domain/pizza/figures.ts';
import { isFilled } from '../../domain/pizza/plan.ts';
import { INGREDIENTS } from '../../domain/pizza/recipe.ts';
import { recipeToMix } from '../../domain/pizza/shopping.ts';
import { Card, Pair, Stack } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { AmountList } from './AmountList.tsx';
import styles from './DoughCard.module.css';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';
import { amountIn, weight, whyBlocked } from './wording.ts';

export function DoughCard(): ReactNode {
  const words = useMessages('pizza');
  const text = words.pizza.dough;
  const { plan, party } = usePlan();
  const recipe = recipeToMix(plan, party);
  const weigh = (grams: number): string => weight(Math.round(grams), plan.units, words);
  // Ounces are too coarse for yeast and salt, so the grams stand beside them.
  const weighExactly = (grams: number): string =>
    plan.units === 'us' ? `${weigh(grams)} (${amountIn('g', grams, words)})` : weigh(grams);
  const balls = derive(
    [party.dough, party.pizzas, fieldFigure(plan, 'friends')],
    (dough, pizzas, friends) =>
      pizzas > 0 && text.balls(pizzas, weigh(dough / pizzas), weigh(dough / friends)),
  );

  return (
    <Card title={text.title}>
      <div className={styles.dough}>
        {recipe.ok ? (
          <AmountList
            amounts={INGREDIENTS.map((name) => [
              text.ingredients[name],
              weighExactly(recipe.value[name]),
            ])}
          />
        ) : (
          <p>{whyBlocked(recipe.problem, words)}</p>
        )}
        <Stack>
          {isFilled(plan, 'haveDough') && <p>{text.lessAtHand}</p>}
          <p className="muted">
            {balls.ok && balls.value} {text.diameter}
          </p>
          <Pair data-screen-only>
            <PizzaField id="hydration" />
          </Pair>
        </Stack>
      </div>
    </Card>
  );
}
