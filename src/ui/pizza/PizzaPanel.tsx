import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { readMenu } from '../../domain/pizza/order.ts';
import { planParty } from '../../domain/pizza/party.ts';
import { createPizzaStore } from '../../state/pizza/pizza.ts';
import { Button } from '../controls/Button.tsx';
import { useMessages, useServices } from '../services.ts';
import { AnswerCard } from './AnswerCard.tsx';
import { DoughCard } from './DoughCard.tsx';
import { FormulasCard } from './FormulasCard.tsx';
import { MenuCard } from './MenuCard.tsx';
import { OrderCard } from './OrderCard.tsx';
import { PantryCard } from './PantryCard.tsx';
import { PartyCard } from './PartyCard.tsx';
import styles from './PizzaPanel.module.css';
import { planAddress } from './planAddress.ts';
import { PlanNotices } from './PlanNotices.tsx';
import { Results } from './Results.tsx';
import { ShoppingList } from './ShoppingList.tsx';
import { PlanContext } from './usePlan.ts';

export default function PizzaPanel(): ReactNode {
  const { pizza: text } = useMessages('pizza');
  const { localStore } = useServices();
  const [store] = useState(() => createPizzaStore(localStore, planAddress));
  const state = useStore(store);
  useEffect(() => store.getState().connect(), [store]);

  const party = planParty(state.plan);
  const menu = state.plan.mode === 'order' ? readMenu(state.plan, party.guests) : undefined;

  return (
    <PlanContext value={{ ...state, party }}>
      <div className={styles.panel}>
        <div className={styles.title}>
          <h1>{text.title}</h1>
          <Button onClick={state.startOver}>{text.plan.startOver}</Button>
        </div>
        <PlanNotices />
        <div className={styles.columns}>
          <PartyCard />
          <AnswerCard menu={menu} />
        </div>
        {menu ? (
          <div className={styles.ordering}>
            <MenuCard menu={menu} />
            <OrderCard order={menu.order} />
          </div>
        ) : (
          <div className={styles.baking}>
            <ShoppingList />
            <PantryCard />
            <DoughCard />
          </div>
        )}
        <div className={styles.columns}>
          <FormulasCard />
          <Results />
        </div>
      </div>
    </PlanContext>
  );
}
