import type { ReactNode } from 'react';
import { ignorePointerBriefly } from '../controls/presses.ts';
import { Switch } from '../controls/Switch.tsx';
import { useMessages } from '../services.ts';
import styles from './PizzaCount.module.css';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';

/** The number of pizzas, which is worked out from the guests until the host types one. */
export function PizzaCount(): ReactNode {
  const text = useMessages().pizza.answer;
  const { plan, party, type, suggestPizzas } = usePlan();

  function toggle(isSuggested: boolean): void {
    // The drawing changes height, which moves other controls under the finger.
    ignorePointerBriefly();
    if (isSuggested) suggestPizzas();
    else type('pizzas', party.pizzas.ok ? String(party.pizzas.value) : '');
  }

  return (
    <div className={styles.count}>
      <PizzaField id="pizzas" />
      <Switch label={text.suggest} checked={!plan.entries.pizzas} onChange={toggle} />
    </div>
  );
}
