import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { readMenu } from '../../domain/pizza/order.ts';
import { planParty } from '../../domain/pizza/party.ts';
import { createPizzaStore, TABS, type Tab } from '../../state/pizza/pizza.ts';
import { Tabs } from '../controls/Tabs.tsx';
import { useMessages, useServices } from '../services.ts';
import { AnswerCard } from './AnswerCard.tsx';
import { DoughCard } from './DoughCard.tsx';
import { Formulas } from './Formulas.tsx';
import { MenuCard } from './MenuCard.tsx';
import { OrderCard } from './OrderCard.tsx';
import { PartyCard } from './PartyCard.tsx';
import styles from './Pizza.module.css';
import { planAddress } from './planAddress.ts';
import { PlanHeading } from './PlanHeading.tsx';
import { ShoppingList } from './ShoppingList.tsx';
import { TimetableCard } from './TimetableCard.tsx';
import { PlanContext } from './usePlan.ts';

export default function PizzaPanel(): ReactNode {
  const { pizza: text } = useMessages();
  const { localStore, platform } = useServices();
  const [store] = useState(() => createPizzaStore(localStore, planAddress));
  const state = useStore(store);
  useEffect(() => store.getState().connect(), [store]);
  useEffect(
    () =>
      store.subscribe(({ recent }, before) => {
        if (recent.length > before.recent.length) void platform.database.askToPersist();
      }),
    [store, platform],
  );

  const party = planParty(state.plan);
  const menu = state.plan.mode === 'order' ? readMenu(state.plan, party.guests) : undefined;
  const tabs = TABS.filter((tab) => tab !== 'bake' || !menu);
  const pages: Record<Tab, ReactNode> = {
    plan: (
      <>
        <PartyCard />
        <AnswerCard menu={menu} />
        <Formulas />
      </>
    ),
    shop: menu ? (
      <>
        <MenuCard menu={menu} />
        <OrderCard order={menu.order} />
      </>
    ) : (
      <ShoppingList />
    ),
    bake: (
      <>
        <DoughCard />
        <TimetableCard />
      </>
    ),
  };

  return (
    <PlanContext value={{ ...state, party }}>
      <div className={styles.panel}>
        <PlanHeading />
        <Tabs
          tabs={tabs.map((tab) => [tab, text.tabs[tab], pages[tab]])}
          shown={tabs.includes(state.tab) ? state.tab : 'plan'}
          pageClass={styles.page}
          onShow={state.showTab}
        />
      </div>
    </PlanContext>
  );
}
