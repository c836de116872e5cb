import type { ReactNode } from 'react';
import { derive } from '../../domain/pizza/figures.ts';
import type { Menu } from '../../domain/pizza/order.ts';
import { pizzasNeeded, slicesToSpare, slicesWanted } from '../../domain/pizza/party.ts';
import { Problem } from '../controls/Field.tsx';
import { Card } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './AnswerCard.module.css';
import { PizzaCount } from './PizzaCount.tsx';
import { PizzaPicture } from './PizzaPicture.tsx';
import { usePlan } from './usePlan.ts';
import { fieldNames, length, money, whyBlocked } from './wording.ts';

/** How many pizzas to make or, given a menu, to order. */
export function AnswerCard({ menu }: { menu: Menu | undefined }): ReactNode {
  return <Card>{menu ? <ToOrder menu={menu} /> : <ToBake />}</Card>;
}

function ToBake(): ReactNode {
  const words = useMessages();
  const text = words.pizza.answer;
  const { pizzas, guests } = usePlan().party;
  const spare = derive([pizzas, guests], slicesToSpare);
  const fedGuests = guests.ok && spare.ok && spare.value >= 0 ? guests.value : undefined;
  const verdict = derive([guests, spare], (eaters, slices) =>
    slices < 0 ? (
      <Problem>{text.tooFew(pizzasNeeded(eaters), -slices)}</Problem>
    ) : (
      <p>{text.enough(slicesWanted(eaters), slices)}</p>
    ),
  );

  return (
    <>
      <Headline text={pizzas.ok ? text.make(pizzas.value) : text.unknown}>
        {verdict.ok ? verdict.value : <p>{whyBlocked(verdict.problem, words)}</p>}
      </Headline>
      <div className={styles.picture}>
        {pizzas.ok && <PizzaPicture pizzas={pizzas.value} guests={fedGuests} />}
      </div>
      <PizzaCount />
    </>
  );
}

function ToOrder({ menu: { order, leftOut, cheapest } }: { menu: Menu }): ReactNode {
  const words = useMessages();
  const { answer: text, menu } = words.pizza;
  const { plan } = usePlan();
  if (!order?.ok) {
    return (
      <Headline text={text.unknown}>
        <p>{order ? whyBlocked(order.problem, words) : menu.noSize}</p>
      </Headline>
    );
  }

  const { pizzas, diameter, cents } = order.value;
  return (
    <>
      <Headline text={text.order(pizzas, length(diameter, plan.units, words))}>
        <p>
          {cents !== undefined && text.cost(money(cents, plan, words))}{' '}
          {cheapest.length === 0 && leftOut.length === 0 && text.typePrices}
        </p>
        {leftOut.length > 0 && <Problem>{text.leftOut(fieldNames(leftOut, words))}</Problem>}
      </Headline>
      <PizzaPicture pizzas={pizzas} />
    </>
  );
}

function Headline({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div role="status" className={styles.headline}>
      <h2>{text}</h2>
      {children}
    </div>
  );
}
