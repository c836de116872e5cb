import type { ReactNode } from 'react';
import { pantryReach } from '../../domain/pizza/pantry.ts';
import { Card, Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './PantryCard.module.css';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';
import { whyBlocked } from './wording.ts';

const STOCK_FIELDS = ['haveFlour', 'haveDough', 'haveYeast', 'haveCans', 'haveCheese'] as const;

export function PantryCard(): ReactNode {
  const text = useMessages().pizza.pantry;
  return (
    <Card title={text.title} data-screen-only>
      <Pair>
        {STOCK_FIELDS.map((id) => (
          <PizzaField key={id} id={id} />
        ))}
      </Pair>
      <div role="status">
        <Reach />
      </div>
      <h3>{text.packs}</h3>
      <Pair>
        <PizzaField id="flourPack" />
        <PizzaField id="yeastPack" />
        <PizzaField id="cheesePack" />
      </Pair>
    </Card>
  );
}

function Reach(): ReactNode {
  const words = useMessages();
  const { pantry: text, list } = words.pizza;
  const reach = pantryReach(usePlan().plan);
  if (!reach) return <p className="muted">{text.prompt}</p>;
  if (!reach.ok) return <p className="muted">{whyBlocked(reach.problem, words)}</p>;

  const { pizzas, runsOutFirst } = reach.value;
  return (
    <div className={styles.reach}>
      <b>{text.enough(pizzas)}</b>
      <p>{text.first(words.format.list(runsOutFirst.map((each) => list.groceries[each])))}</p>
    </div>
  );
}
