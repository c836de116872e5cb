import type { ReactNode } from 'react';
import type { FieldId } from '../../domain/pizza/fields.ts';
import { fieldFigure, type Figure } from '../../domain/pizza/figures.ts';
import {
  DOUGH_GRAMS_PER_PERSON,
  DOUGH_GRAMS_PER_PIZZA,
  SAUCE_ML_PER_PIZZA,
  SLICES_PER_PIZZA,
} from '../../domain/pizza/formulas.ts';
import { weightUnit } from '../../domain/pizza/units.ts';
import { Problem } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';
import styles from './Results.module.css';
import { usePlan } from './usePlan.ts';
import { decimalsFor, numberIn, whyBlocked } from './wording.ts';

/** The four results, each with its calculation, which is in metric whatever the units. */
export function Results(): ReactNode {
  const words = useMessages();
  const { format } = words;
  const { results: text, units } = words.pizza;
  const { plan, party } = usePlan();

  const field = (id: FieldId): number => valueOf(fieldFigure(plan, id));
  const n = (value: number): string => format.number(value, decimalsFor(value) + 3);
  const ml = (value: number): string => `${n(value)}\u00A0${units.ml}`;
  const cm = (id: FieldId): string => `${n(field(id))}\u00A0${units.cm}`;
  const pizzas = valueOf(party.pizzas);
  const doughUnit = weightUnit(valueOf(party.dough), plan.units);
  const isTooFew = party.leftOver.ok && pizzas * SLICES_PER_PIZZA < field('friends');

  return (
    <div className={styles.results}>
      <Result
        title={text.dough}
        testId="dough-grams"
        figure={party.dough}
        unit={() => units.g}
        converted={[numberIn(doughUnit, valueOf(party.dough), words), units[doughUnit]]}
        calculation={`${n(pizzas)} × (${n(field('persons'))} × ${n(DOUGH_GRAMS_PER_PERSON)} + ${n(DOUGH_GRAMS_PER_PIZZA)})`}
      />
      <Result
        title={text.sauce}
        testId="sauce-cans"
        figure={party.cans}
        unit={text.cans}
        calculation={`${n(pizzas)} × ${ml(SAUCE_ML_PER_PIZZA)} ÷ ${ml(field('can'))}, ${text.roundedUp}`}
      />
      <Result
        title={text.cheese}
        testId="cheese-pizzas"
        figure={party.coverage}
        unit={text.pizzas}
        calculation={`(${cm('side')})³ ÷ (${cm('thickness')} × π × ${cm('diameter')}), ${text.roundedDown}`}
      />
      <Result
        title={text.leftOver}
        testId="leftover-slices"
        figure={party.leftOver}
        unit={text.slices}
        calculation={`${n(pizzas)} × ${n(SLICES_PER_PIZZA)} ÷ ${n(field('friends'))}, ${text.remainder}`}
        warning={isTooFew && text.tooFewToShare}
      />
    </div>
  );
}

/** A calculation is shown only when all its inputs are good, so this 0 never reaches the screen. */
function valueOf(figure: Figure): number {
  return figure.ok ? figure.value : 0;
}

interface ResultProps {
  readonly title: string;
  readonly testId: string;
  readonly figure: Figure;
  readonly unit: (value: number) => string;
  /** The result in another unit. It is shown large, and the exact one ends the calculation. */
  readonly converted?: readonly [number: string, unit: string];
  readonly calculation: string;
  readonly warning?: string | false;
}

function Result(props: ResultProps): ReactNode {
  const { title, testId, figure, unit, converted, calculation, warning } = props;
  const words = useMessages();
  const exact = figure.ok ? words.format.bare(figure.value) : '–';
  const exactUnit = figure.ok ? unit(figure.value) : '';
  const isConverted = figure.ok && converted !== undefined;
  const [large, largeUnit] = isConverted ? converted : [exact, exactUnit];

  return (
    <div className={styles.result}>
      <div role="status">
        <h3>{title}</h3>
        <p className={styles.answer}>
          <b data-testid={isConverted ? undefined : testId} style={fontSizeToFit(large)}>
            {large}
          </b>{' '}
          {largeUnit}
        </p>
        {!figure.ok && <p className={styles.calculation}>{whyBlocked(figure.problem, words)}</p>}
        {warning && <Problem>{warning}</Problem>}
      </div>
      {figure.ok && (
        <p className={styles.calculation}>
          {calculation}
          {isConverted && (
            <>
              {' = '}
              <span data-testid={testId}>{exact}</span>&nbsp;{exactUnit}
            </>
          )}
        </p>
      )}
    </div>
  );
}

/** A long number shrinks to the width of its card, and so never breaks across lines. */
function fontSizeToFit(number: string): { fontSize: string } {
  return { fontSize: `min(var(--large), ${Math.floor(135 / number.length)}cqw)` };
}
