import type { ReactNode } from 'react';
import type { FieldId } from '../../domain/pizza/form.ts';
import {
  DOUGH_GRAMS_A_PERSON,
  DOUGH_GRAMS_A_PIZZA,
  SAUCE_ML_A_PIZZA,
  SLICES_A_PIZZA,
} from '../../domain/pizza/formulas.ts';
import { useMessages } from '../services.ts';
import { decimalsFor, weight } from './measures.ts';
import styles from './Results.module.css';
import { usePlan } from './usePlan.ts';

/** The four formulas, each with its working. They are worked in metric whatever the units. */
export function Results(): ReactNode {
  const messages = useMessages('pizza');
  const {
    format,
    pizza: { results: text, units },
  } = messages;
  const {
    form,
    values,
    party: { dough, cans, coverage, shares },
  } = usePlan();
  const n = (value = 0): string => format.number(value, decimalsFor(value) + 3);
  const ml = (value = 0): string => `${n(value)}\u00A0${units.metric.volume}`;
  const cm = (value = 0): string => `${n(value)}\u00A0${units.metric.length}`;
  const inOunces = form.units === 'us' ? ` = ${weight(dough ?? 0, 'us', messages)}` : '';

  return (
    <section className={styles.results} aria-label={text.title}>
      <Result
        title={text.dough}
        testId="dough-grams"
        needs={['pizzas', 'persons']}
        value={dough}
        unit={() => units.metric.weight}
        working={`${n(values.pizzas)} × (${n(values.persons)} × ${n(DOUGH_GRAMS_A_PERSON)} + ${n(DOUGH_GRAMS_A_PIZZA)})${inOunces}`}
      />
      <Result
        title={text.sauce}
        testId="sauce-cans"
        needs={['pizzas', 'can']}
        value={cans}
        unit={text.cans}
        working={`${n(values.pizzas)} × ${ml(SAUCE_ML_A_PIZZA)} ÷ ${ml(values.can)}, ${text.roundedUp}`}
      />
      <Result
        title={text.cheese}
        testId="cheese-pizzas"
        needs={['side', 'thickness', 'diameter']}
        value={coverage}
        unit={text.pizzas}
        working={`(${cm(values.side)})³ ÷ (${cm(values.thickness)} × π × ${cm(values.diameter)}), ${text.roundedDown}`}
      />
      <Result
        title={text.leftOver}
        testId="leftover-slices"
        needs={['pizzas', 'friends']}
        value={shares?.leftOver}
        unit={text.slices}
        working={`${n(values.pizzas)} × ${n(SLICES_A_PIZZA)} ÷ ${n(values.friends)}, ${text.remainder}`}
      />
    </section>
  );
}

interface ResultProps {
  readonly title: string;
  readonly testId: string;
  readonly needs: readonly FieldId[];
  readonly value: number | undefined;
  readonly unit: (value: number) => string;
  readonly working: string;
}

function Result({ title, testId, needs, value, unit, working }: ResultProps): ReactNode {
  const { format, pizza: text } = useMessages('pizza');
  const { values } = usePlan();
  const bad = needs.filter((id) => values[id] === undefined).map((id) => text.fields[id]);
  const excuse = bad.length > 0 ? text.waitingFor(format.list(bad)) : text.tooExtreme;

  return (
    <div className={styles.result}>
      <div role="status">
        <h2>{title}</h2>
        <p className={styles.answer}>
          <b data-testid={testId}>{value === undefined ? '–' : format.bare(value)}</b>{' '}
          {value !== undefined && unit(value)}
        </p>
      </div>
      <p className={styles.working}>{value === undefined ? excuse : working}</p>
    </div>
  );
}
