import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { CopyButton } from '../controls/CopyButton.tsx';
import { Card, Pair, Row } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { fullLink } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import { PizzaField } from './PizzaField.tsx';
import { asText, shoppingLines } from './shoppingLines.ts';
import styles from './ShoppingList.module.css';
import { usePlan } from './usePlan.ts';

export function ShoppingList(): ReactNode {
  const messages = useMessages('pizza');
  const text = messages.pizza.list;
  const { print } = useServices().platform.page;
  const plan = usePlan();
  const { pizzas } = plan.values;
  const { discCoverage } = plan.party;
  const heading = pizzas === undefined ? text.title : text.heading(pizzas);
  const parts = shoppingLines(plan, messages);
  const lines = parts.filter((line) => line !== undefined);

  return (
    <Card title={heading}>
      <dl className={styles.list}>
        {lines.map(({ item, amount, note, isIngredient }) => (
          <div key={item} className={isIngredient && styles.ingredient}>
            <dt>{item}</dt>
            <dd className={styles.note}>{note}</dd>
            <dd className={styles.amount}>{amount}</dd>
          </div>
        ))}
      </dl>
      {lines.length < parts.length && <Notice tone="info">{text.incomplete}</Notice>}
      {discCoverage !== undefined && <p className="muted">{text.discNote(discCoverage)}</p>}

      <div className={styles.tools}>
        <Pair>
          <PizzaField id="hydration" />
        </Pair>
        <Row>
          <Button icon="print" onClick={print}>
            {text.print}
          </Button>
          <CopyButton label={text.copy} text={asText(heading, lines)} />
          <CopyButton label={text.copyLink} text={fullLink(plan.address)} />
        </Row>
      </div>
    </Card>
  );
}
