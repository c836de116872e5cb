import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { valuesOf } from '../../domain/pizza/form.ts';
import { toQuery, type LinkKey, type LinkProblem } from '../../domain/pizza/link.ts';
import { planParty } from '../../domain/pizza/party.ts';
import { UNIT_SYSTEMS } from '../../domain/pizza/units.ts';
import { createPizzaStore } from '../../state/pizza/pizza.ts';
import { Choice } from '../controls/Choice.tsx';
import { Card } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ADDRESSES, isAt, replaceAddress } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import { PantryCard } from './PantryCard.tsx';
import { PizzaField } from './PizzaField.tsx';
import styles from './PizzaPanel.module.css';
import { PlanCard } from './PlanCard.tsx';
import { Results } from './Results.tsx';
import { ShoppingList } from './ShoppingList.tsx';
import { PlanContext, type Plan } from './usePlan.ts';

const MAIN_FIELDS = [
  'pizzas',
  'friends',
  'persons',
  'can',
  'side',
  'thickness',
  'diameter',
] as const;

export default function PizzaPanel({ query }: { query: string }): ReactNode {
  const { pizza: text } = useMessages('pizza');
  const plan = usePlanInAddress(query);

  return (
    <PlanContext value={plan}>
      <div className={styles.panel}>
        <h1>{text.title}</h1>
        {plan.linkProblem && <LinkNotice problem={plan.linkProblem} />}
        <div className={styles.top}>
          <Card>
            <div className={styles.fields}>
              {MAIN_FIELDS.map((id) => (
                <PizzaField key={id} id={id} />
              ))}
              <Choice
                label={text.fields.units}
                value={plan.form.units}
                options={UNIT_SYSTEMS.map((units) => [units, text.systems[units]])}
                onChange={(units) => plan.choose({ units })}
              />
            </div>
          </Card>
          <Results />
        </div>
        <PlanCard />
        <div className={styles.bottom}>
          <ShoppingList />
          <PantryCard />
        </div>
      </div>
    </PlanContext>
  );
}

/** The address follows the form, and the form follows a new address. */
function usePlanInAddress(query: string): Plan {
  const services = useServices();
  const mark = useMessages('pizza').format.decimalMark;
  const [store] = useState(() => createPizzaStore(services, query));
  const state = useStore(store);

  useEffect(() => store.getState().followLanguage(), [store]);
  useEffect(() => store.getState().open(query), [store, query]);
  useEffect(() => {
    // From the store, where the effect above may just have put a newer form than `state` holds.
    const current = toQuery(store.getState().form, mark);
    if (current !== query && isAt('pizza')) replaceAddress(`${ADDRESSES.pizza}?${current}`);
  });

  return useMemo(() => {
    const values = valuesOf(state.form, mark);
    const address = `${ADDRESSES.pizza}?${toQuery(state.form, mark)}`;
    return { ...state, values, party: planParty(values), address };
  }, [state, mark]);
}

function LinkNotice({ problem }: { problem: LinkProblem }): ReactNode {
  const { pizza: text, format } = useMessages('pizza');
  if (problem.kind !== 'damaged') return <Notice tone="bad">{text.link[problem.kind]}</Notice>;

  const { unreadable, missing } = problem;
  const names = (keys: readonly LinkKey[]): string =>
    format.list(keys.map((key) => text.fields[key]));
  return (
    <Notice tone="bad">
      {unreadable.length > 0 && text.link.unreadable(names(unreadable))}{' '}
      {missing.length > 0 && text.link.missing(names(missing))}
    </Notice>
  );
}
