import { useId, type ReactNode } from 'react';
import type { Menu, Offer } from '../../domain/pizza/order.ts';
import { Card, Pair } from '../controls/Layout.tsx';
import { Switch } from '../controls/Switch.tsx';
import { useMessages } from '../services.ts';
import styles from './MenuCard.module.css';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';
import { length, money, whyBlocked } from './wording.ts';

export function MenuCard({ menu }: { menu: Menu }): ReactNode {
  const words = useMessages('pizza');
  const text = words.pizza.menu;
  const { choose } = usePlan();
  const group = useId();

  return (
    <Card title={text.title} data-screen-only>
      <p className="muted">{text.prompt}</p>
      {menu.rows.map(({ row, offer }) => (
        <div key={row} className={styles.row}>
          <Pair>
            <PizzaField id={`size${row}`} />
            <PizzaField id={`price${row}`} />
          </Pair>
          {offer?.ok && <OfferChoice offer={offer.value} menu={menu} group={group} />}
          {offer?.ok === false && (
            <p className={styles.blocked}>{whyBlocked(offer.problem, words)}</p>
          )}
        </div>
      ))}
      <Switch
        label={text.alwaysCheapest}
        checked={!menu.isChosen}
        onChange={(isOn) => choose({ chosenRow: isOn ? null : (menu.suggested ?? null) })}
      />
    </Card>
  );
}

interface OfferProps {
  readonly offer: Offer;
  readonly menu: Menu;
  /** The name that the radio buttons share. */
  readonly group: string;
}

function OfferChoice({
  offer,
  menu: { order, cheapest, suggested },
  group,
}: OfferProps): ReactNode {
  const words = useMessages('pizza');
  const text = words.pizza.menu;
  const { plan, choose } = usePlan();
  const { row, pizzas, diameter, cents } = offer;

  return (
    <label className={styles.offer}>
      <input
        type="radio"
        name={group}
        checked={order?.ok === true && order.value.row === row}
        // Going back to the cheapest size means wanting the cheapest, whichever that comes to be.
        onChange={() =>
          choose({ chosenRow: row === suggested && cheapest.includes(row) ? null : row })
        }
      />
      {text.offer(pizzas, length(diameter, plan.units, words))}{' '}
      {cheapest.includes(row) && <mark>{text.cheapest}</mark>}{' '}
      {cents !== undefined && <b>{money(cents, plan, words)}</b>}
    </label>
  );
}
