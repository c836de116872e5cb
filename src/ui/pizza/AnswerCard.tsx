import type { ReactNode } from 'react';
import { derive } from '../../domain/pizza/figures.ts';
import type { Menu } from '../../domain/pizza/order.ts';
import { pizzasNeeded, relativeArea, slicesIn, slicesWanted } from '../../domain/pizza/party.ts';
import { Problem } from '../controls/Field.tsx';
import { Card } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './Pizza.module.css';
import { PizzaCount } from './PizzaCount.tsx';
import { PizzaPicture } from './PizzaPicture.tsx';
import { usePlan } from './usePlan.ts';
import { fieldNames, length, money, whyBlocked } from './wording.ts';

/** How many pizzas to make or, given a menu, to order. */
export function AnswerCard({ menu }: { menu: Menu | undefined }): ReactNode {
  return <Card data-screen-only>{menu ? <ToOrder menu={menu} /> : <ToBake />}</Card>;
}

function ToBake(): ReactNode {
  const words = useMessages();
  const text = words.pizza.answer;
  const { pizzas, guests, area } = usePlan().party;
  const verdict = derive([pizzas, guests, area], (count, eaters, size) => {
    const spare = slicesIn(count, size) - slicesWanted(eaters);
    if (spare < 0) return <Problem>{text.tooFew(pizzasNeeded(eaters, size), -spare)}</Problem>;
    return <p>{text.enough(slicesWanted(eaters), spare)}</p>;
  });

  return (
    <>
      <Headline text={pizzas.ok ? text.make(pizzas.value) : text.unknown}>
        {verdict.ok ? verdict.value : <p>{whyBlocked(verdict.problem, words)}</p>}
      </Headline>
      <PizzaPicture pizzas={pizzas.ok ? pizzas.value : 0} area={area.ok ? area.value : 0} />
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
      <PizzaPicture pizzas={pizzas} area={relativeArea(diameter)} />
    </>
  );
}

function Headline({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div role="status" className={styles.answer}>
      <h2>{text}</h2>
      <div className="muted">{children}</div>
    </div>
  );
}
