import type { ReactNode } from 'react';
import { LARGEST_VALUE } from '../../domain/pizza/form.ts';
import { nearestEvenCounts, type Shares } from '../../domain/pizza/sharing.ts';
import { Button } from '../controls/Button.tsx';
import { Card, Row, Stack } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { PizzaField } from './PizzaField.tsx';
import { PizzaPicture } from './PizzaPicture.tsx';
import styles from './PlanCard.module.css';
import { usePlan } from './usePlan.ts';

export function PlanCard(): ReactNode {
  const {
    pizza: { plan: text },
  } = useMessages('pizza');
  const {
    values: { friends, slices },
    party: { suggestedPizzas, shares },
  } = usePlan();

  return (
    <Card title={text.title}>
      <div className={styles.plan}>
        <Stack>
          <div className={styles.question}>
            <PizzaField id="slices" />
            {friends && slices && suggestedPizzas && (
              <TakeOver look="primary" pizzas={suggestedPizzas} />
            )}
          </div>
          {friends && slices && suggestedPizzas && (
            <p role="status">
              <b>{text.suggestion(friends, slices, suggestedPizzas)}</b>
            </p>
          )}
          {shares ? <ShareOut shares={shares} /> : <p className="muted">{text.incomplete}</p>}
        </Stack>
        {shares && <PizzaPicture shares={shares} />}
      </div>
    </Card>
  );
}

function ShareOut({ shares: { pizzas, friends, each, leftOver } }: { shares: Shares }): ReactNode {
  const text = useMessages('pizza').pizza.plan;
  return (
    <>
      <p>{text.shares(pizzas, each, leftOver)}</p>
      <p className="muted">{leftOver > 0 ? text.even : text.alsoEven}</p>
      <Row>
        {nearestEvenCounts(pizzas, friends).map((count, place) => (
          <TakeOver key={place} look="plain" pizzas={count} />
        ))}
      </Row>
    </>
  );
}

function TakeOver({ pizzas, look }: { pizzas: number; look: 'primary' | 'plain' }): ReactNode {
  const {
    format,
    pizza: { plan: text },
  } = useMessages('pizza');
  const { type, values } = usePlan();
  const isTaken = values.pizzas === pizzas;
  return (
    <Button
      look={isTaken ? 'plain' : look}
      icon={isTaken ? 'check' : undefined}
      disabled={pizzas > LARGEST_VALUE}
      onClick={() => type('pizzas', format.bare(pizzas))}
    >
      {text.take(pizzas)}
    </Button>
  );
}
