import type { ReactNode } from 'react';
import { withSuggestedPizzas, withText } from '../../domain/pizza/plan.ts';
import { Pair } from '../controls/Layout.tsx';
import { ignorePointerBriefly } from '../controls/presses.ts';
import { Switch } from '../controls/Switch.tsx';
import { useMessages } from '../services.ts';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';

/** The pizzas' size, and their number, which is worked out from the guests until the host types one. */
export function PizzaCount(): ReactNode {
  const text = useMessages().pizza.answer;
  const { plan, party, edit } = usePlan();

  function toggle(isSuggested: boolean): void {
    // The drawing changes height, which moves other controls under the finger.
    ignorePointerBriefly();
    const shown = party.pizzas.ok ? String(party.pizzas.value) : '';
    edit(isSuggested ? withSuggestedPizzas : (latest) => withText(latest, 'pizzas', shown));
  }

  return (
    <div data-screen-only>
      <Pair>
        <PizzaField id="pizzas" />
        <PizzaField id="diameter" />
      </Pair>
      <Switch label={text.suggest} checked={!plan.entries.pizzas} onChange={toggle} />
    </div>
  );
}
