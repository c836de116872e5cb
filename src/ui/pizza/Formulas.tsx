import type { ReactNode } from 'react';
import { derive, fieldFigure } from '../../domain/pizza/figures.ts';
import { cubesNeeded } from '../../domain/pizza/shopping.ts';
import { Pair, Stack } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './Formulas.module.css';
import { PizzaCount } from './PizzaCount.tsx';
import { PizzaField } from './PizzaField.tsx';
import { Results } from './Results.tsx';
import { usePlan } from './usePlan.ts';
import { weight } from './wording.ts';

const FORMULA_FIELDS = ['persons', 'can', 'side', 'thickness', 'diameter'] as const;

/** Lilly's four formulas, set apart from the party's answer, with the fields that only they have. */
export function Formulas(): ReactNode {
  const words = useMessages();
  const text = words.pizza.results;
  const { plan, party } = usePlan();
  const cubes = derive([party.pizzas, cubesNeeded(party)], (pizzas, needed) =>
    needed === null ? text.cubeTooSmall : text.cubesNeeded(pizzas, needed),
  );
  const doughEach = derive([party.dough, fieldFigure(plan, 'friends')], (dough, friends) =>
    text.doughEach(weight(Math.round(dough / friends), plan.units, words)),
  );

  return (
    <section className={styles.formulas}>
      <hgroup>
        <h2>{text.title}</h2>
        <p className="muted">
          {text.introduction} {text.use[plan.mode]}
        </p>
      </hgroup>
      <Stack>
        {plan.mode === 'order' && <PizzaCount />}
        <Pair>
          {FORMULA_FIELDS.map((id) => (
            <PizzaField key={id} id={id} />
          ))}
          {plan.mode === 'bake' && (
            <PizzaField id="haveCubes" placeholder={0} hint={cubes.ok ? cubes.value : undefined} />
          )}
        </Pair>
        <p className="muted">
          {doughEach.ok && doughEach.value} {text.diameter}
        </p>
      </Stack>
      <Results />
    </section>
  );
}
