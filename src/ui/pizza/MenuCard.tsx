import type { ReactNode } from 'react';
import type { Menu, Offer } from '../../domain/pizza/order.ts';
import { Card, Pair, Stack } from '../controls/Layout.tsx';
import { Switch } from '../controls/Switch.tsx';
import { useMessages } from '../services.ts';
import styles from './MenuCard.module.css';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';
import { length, money, whyBlocked } from './wording.ts';

export function MenuCard({ menu }: { menu: Menu }): ReactNode {
  const words = useMessages();
  const text = words.pizza.menu;
  const { choose } = usePlan();

  return (
    <Card title={text.title} data-screen-only>
      <p className="muted">{text.prompt}</p>
      {menu.rows.map(({ row, offer }) => (
        <Stack key={row}>
          <Pair>
            <PizzaField id={`size${row}`} />
            <PizzaField id={`price${row}`} />
          </Pair>
          {offer?.ok && <OfferChoice offer={offer.value} menu={menu} />}
          {offer?.ok === false && <p className="muted">{whyBlocked(offer.problem, words)}</p>}
        </Stack>
      ))}
      <Switch
        label={text.alwaysCheapest}
        checked={!menu.isChosen}
        onChange={(isOn) => choose({ chosenRow: isOn ? null : (menu.suggested ?? null) })}
      />
    </Card>
  );
}

function OfferChoice({ offer, menu }: { offer: Offer; menu: Menu }): ReactNode {
  const words = useMessages();
  const text = words.pizza.menu;
  const { plan, choose } = usePlan();
  const { row, pizzas, diameter, cents } = offer;
  const { order, cheapest, suggested } = menu;

  return (
    <label className={styles.offer}>
      <input
        type="radio"
        name="ordered-size"
        checked={order?.ok === true && order.value.row === row}
        // Picking the cheapest size makes the order follow the prices again.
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
