import type { ReactNode } from 'react';
import { derive, fieldFigure } from '../../domain/pizza/figures.ts';
import { onePizza } from '../../domain/pizza/recipe.ts';
import { planTimetable, type Step } from '../../domain/pizza/timetable.ts';
import { Card } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import { useKeepAwake } from '../useKeepAwake.ts';
import { duration, when } from './times.ts';
import styles from './TimetableCard.module.css';
import { usePlan } from './usePlan.ts';
import { length, volume, weight, whyBlocked } from './wording.ts';

/** The day in order, from mixing the dough to the last pizza. */
export function TimetableCard(): ReactNode {
  const words = useMessages();
  const text = words.pizza.timetable;
  const { is24Hour } = useServices().platform;
  const { plan, party, tab } = usePlan();
  const { units } = plan;

  // A cook with floury hands cannot unlock a phone.
  useKeepAwake(tab === 'bake' && plan.eatingAt !== '');

  const list = derive(
    [planTimetable(plan, party), party.pizzas, onePizza(party), fieldFigure(plan, 'diameter')],
    ({ steps, atOnce, turnMinutes }, pizzas, one, diameter) => {
      const times = steps.map(({ start }) => when(plan, start, is24Hour, words));
      const hasDate = plan.eatingOn !== '' && plan.eatingAt !== '';
      const namesDays = hasDate || times[0]?.day !== times.at(-1)?.day;

      function method({ kind, minutes }: Step): string {
        const { method: say } = words.pizza;
        const time = duration(minutes, words);
        switch (kind) {
          case 'divide':
            return say.divide(pizzas, weight(one.dough, units, words), time);
          case 'top':
            return say.top(
              length(diameter, units, words),
              volume(one.sauce, units, words),
              weight(one.cheese, units, words),
            );
          case 'bake':
            return say.bake(atOnce, time);
          case 'eat':
            return pizzas > atOnce ? say.next(atOnce, duration(turnMinutes, words)) : say.last;
          case 'last':
            return say.last;
          default:
            return say[kind](time);
        }
      }

      return steps.map((step, at) => (
        <li key={step.kind}>
          {namesDays && times[at]?.day !== times[at - 1]?.day && <strong>{times[at]?.day}</strong>}{' '}
          <b>{times[at]?.time}</b> <h3>{text.steps[step.kind]}</h3>{' '}
          <p className="muted">{method(step)}</p>
        </li>
      ));
    },
  );

  return (
    <Card title={text.title}>
      {!list.ok && <p role="status">{whyBlocked(list.problem, words)}</p>}
      {list.ok && list.value.length === 0 && <p>{text.nothingToBake}</p>}
      <ol className={styles.steps} aria-label={text.title}>
        {list.ok && list.value}
      </ol>
    </Card>
  );
}
