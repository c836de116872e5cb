import type { ReactNode } from 'react';
import type { FieldId } from '../../domain/pizza/fields.ts';
import { derive, fieldFigure, type Figure } from '../../domain/pizza/figures.ts';
import {
  DOUGH_GRAMS_PER_PERSON,
  DOUGH_GRAMS_PER_PIZZA,
  SAUCE_ML_PER_PIZZA,
  SLICES_PER_PIZZA,
} from '../../domain/pizza/formulas.ts';
import { Card, Stack } from '../controls/Layout.tsx';
import { lengthOf } from '../controls/lengthOf.ts';
import { useMessages } from '../services.ts';
import styles from './Formulas.module.css';
import { PizzaCount } from './PizzaCount.tsx';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';
import { weight, whyBlocked } from './wording.ts';

/** Lilly's four formulas, each with its own fields and its calculation, which is always in metric. */
export function Formulas(): ReactNode {
  const words = useMessages();
  const { results: text, units } = words.pizza;
  const { plan, party } = usePlan();
  const { pizzas, dough } = party;
  const field = fieldFigure.bind(null, plan);
  const n = (value: number): string => words.format.number(value, 4);
  const inPounds = plan.units === 'us' && dough.ok ? ` = ${weight(dough.value, 'us', words)}` : '';

  return (
    <Card title={text.title} data-screen-only={plan.mode === 'order' || undefined}>
      {plan.mode === 'order' && (
        <>
          <p className="muted">{text.notForOrders}</p>
          <PizzaCount />
        </>
      )}
      <div className={styles.formulas}>
        <Formula
          title={text.dough}
          testId="dough-grams"
          figure={dough}
          unit={() => units.g}
          fields={['persons']}
          calculation={derive(
            [pizzas, field('persons')],
            (count, persons) =>
              `${n(count)} × (${n(persons)} × ${n(DOUGH_GRAMS_PER_PERSON)} + ${n(DOUGH_GRAMS_PER_PIZZA)})\u00A0${units.g}${inPounds}`,
          )}
        />
        <Formula
          title={text.sauce}
          testId="sauce-cans"
          figure={party.cans}
          unit={text.cans}
          fields={['can']}
          calculation={derive(
            [pizzas, field('can')],
            (count, can) => `${n(count)} × ${n(SAUCE_ML_PER_PIZZA)} ÷ ${n(can)}, ${text.roundedUp}`,
          )}
        />
        <Formula
          title={text.cheese}
          testId="cheese-pizzas"
          figure={party.coverage}
          unit={text.pizzas}
          fields={['side', 'thickness']}
          calculation={derive(
            [field('side'), field('thickness'), field('diameter')],
            (side, thickness, diameter) =>
              `${n(side)}³ ÷ (${n(thickness)} × π × ${n(diameter)}), ${text.roundedDown}`,
          )}
        />
        <Formula
          title={text.leftOver}
          testId="leftover-slices"
          figure={party.leftOver}
          unit={text.slices}
          fields={[]}
          calculation={derive(
            [pizzas, field('friends')],
            (count, friends) =>
              `${n(count)} × ${n(SLICES_PER_PIZZA)} ÷ ${n(friends)}, ${count * SLICES_PER_PIZZA < friends ? text.tooFewToShare : text.remainder}`,
          )}
        />
      </div>
    </Card>
  );
}

interface FormulaProps {
  readonly title: string;
  readonly testId: string;
  readonly figure: Figure;
  readonly unit: (value: number) => string;
  readonly fields: readonly FieldId[];
  readonly calculation: Figure<string>;
}

function Formula({ title, testId, figure, unit, fields, calculation }: FormulaProps): ReactNode {
  const words = useMessages();
  const result = figure.ok ? words.format.bare(figure.value) : '–';
  return (
    <div className={styles.formula}>
      <div role="status" className={styles.result}>
        <h3>{title}</h3>
        <p>
          <b data-testid={testId} style={lengthOf(result)}>
            {result}
          </b>{' '}
          {figure.ok && unit(figure.value)}
        </p>
        <p className="muted">
          {figure.ok ? calculation.ok && calculation.value : whyBlocked(figure.problem, words)}
        </p>
      </div>
      {fields.length > 0 && (
        <Stack data-screen-only>
          {fields.map((id) => (
            <PizzaField key={id} id={id} />
          ))}
        </Stack>
      )}
    </div>
  );
}
