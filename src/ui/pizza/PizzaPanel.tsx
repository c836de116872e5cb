import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { readMenu } from '../../domain/pizza/order.ts';
import { planParty } from '../../domain/pizza/party.ts';
import { NOTHING_SAVED } from '../../domain/pizza/savedPlan.ts';
import { createPizzaStore } from '../../state/pizza/pizza.ts';
import { Button } from '../controls/Button.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import { AnswerCard } from './AnswerCard.tsx';
import { Formulas } from './Formulas.tsx';
import { MenuCard } from './MenuCard.tsx';
import { OrderCard } from './OrderCard.tsx';
import { PantryCard } from './PantryCard.tsx';
import { PartyCard } from './PartyCard.tsx';
import { PizzaField } from './PizzaField.tsx';
import styles from './PizzaPanel.module.css';
import { planAddress } from './planAddress.ts';
import { PlanNotices } from './PlanNotices.tsx';
import { ShoppingList } from './ShoppingList.tsx';
import { TimetableCard } from './TimetableCard.tsx';
import { PlanContext } from './usePlan.ts';

export default function PizzaPanel(): ReactNode {
  const { pizza: text } = useMessages();
  const { localStore, platform } = useServices();
  const [store] = useState(() => createPizzaStore(localStore, planAddress));
  const state = useStore(store);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => store.getState().connect(), [store]);
  useEffect(
    () =>
      store.subscribe(
        ({ saved }, before) =>
          saved !== before.saved &&
          saved !== NOTHING_SAVED &&
          void platform.database.askToPersist(),
      ),
    [store, platform],
  );

  const party = planParty(state.plan);
  const menu = state.plan.mode === 'order' ? readMenu(state.plan, party.guests) : undefined;

  return (
    <PlanContext value={{ ...state, party }}>
      <div className={styles.panel}>
        <div className={styles.title}>
          <h1 ref={heading} tabIndex={-1}>
            {text.title}
          </h1>
          <Button onClick={state.startOver}>{text.plan.startOver}</Button>
        </div>
        <PlanNotices moveFocus={() => heading.current?.focus()} />
        <div className={styles.columns}>
          <PartyCard />
          <AnswerCard menu={menu} />
        </div>
        {menu ? (
          <div className={styles.day}>
            <MenuCard menu={menu} />
            <OrderCard order={menu.order} />
          </div>
        ) : (
          <div className={styles.day}>
            <ShoppingList />
            <PantryCard />
            <TimetableCard />
            <KitchenCard />
          </div>
        )}
        <Formulas />
      </div>
    </PlanContext>
  );
}

/** What the timetable and the recipe assume, for the host to change. */
function KitchenCard(): ReactNode {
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
