import type { ReactNode } from 'react';
import { Card, Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { PizzaField } from './PizzaField.tsx';

/** What the timetable and the recipe assume, for the host to change. */
export function KitchenCard(): ReactNode {
  const text = useMessages().pizza.kitchen;
  return (
    <Card title={text.dough} data-screen-only>
      <Pair>
        <PizzaField id="mixTime" />
        <PizzaField id="riseTime" hint={text.hours} />
        <PizzaField id="restTime" />
        <PizzaField id="hydration" hint={text.ofTheFlour} />
      </Pair>
      <h2>{text.oven}</h2>
      <Pair>
        <PizzaField id="heatTime" />
        <PizzaField id="bakeTime" />
        <PizzaField id="ovenHolds" hint={text.atOnce} />
      </Pair>
    </Card>
  );
}
