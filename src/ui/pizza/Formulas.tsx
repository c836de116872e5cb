import type { ReactNode } from 'react';
import type { FieldId } from '../../domain/pizza/fields.ts';
import { fieldFigure, type Figure } from '../../domain/pizza/figures.ts';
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
  const { format } = words;
  const { results: text, units } = words.pizza;
  const { plan, party } = usePlan();
  const { pizzas, dough } = party;
  // A calculation is shown only beside its result, and then none of its figures is blocked.
  const shown = (figure: Figure): string => (figure.ok ? format.number(figure.value, 4) : '');
  const field = (id: FieldId): string => shown(fieldFigure(plan, id));
  const friends = fieldFigure(plan, 'friends');
  const areTooFew = pizzas.ok && friends.ok && pizzas.value * SLICES_PER_PIZZA < friends.value;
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
          calculation={`${shown(pizzas)} × (${field('persons')} × ${format.number(DOUGH_GRAMS_PER_PERSON)} + ${format.number(DOUGH_GRAMS_PER_PIZZA)})\u00A0${units.g}${inPounds}`}
        />
        <Formula
          title={text.sauce}
          testId="sauce-cans"
          figure={party.cans}
          unit={text.cans}
          fields={['can']}
          calculation={`${shown(pizzas)} × ${format.number(SAUCE_ML_PER_PIZZA)} ÷ ${field('can')}, ${text.roundedUp}`}
        />
        <Formula
          title={text.cheese}
          testId="cheese-pizzas"
          figure={party.coverage}
          unit={text.pizzas}
          fields={['side', 'thickness']}
          calculation={`${field('side')}³ ÷ (${field('thickness')} × π × ${field('diameter')}), ${text.roundedDown}`}
        />
        <Formula
          title={text.leftOver}
          testId="leftover-slices"
          figure={party.leftOver}
          unit={text.slices}
          fields={[]}
          calculation={`${shown(pizzas)} × ${format.number(SLICES_PER_PIZZA)} ÷ ${shown(friends)}, ${areTooFew ? text.tooFewToShare : text.remainder}`}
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
  readonly calculation: string;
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
        <p className="muted">{figure.ok ? calculation : whyBlocked(figure.problem, words)}</p>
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
