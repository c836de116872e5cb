import type { ReactNode } from 'react';
import { evenPizzaCount } from '../../domain/pizza/split.ts';
import { Button } from '../controls/Button.tsx';
import { ignorePointerBriefly } from '../controls/ignorePointerBriefly.ts';
import { Card, Pair, Row } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { PizzaCount } from './PizzaCount.tsx';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';

const FORMULA_FIELDS = ['persons', 'can', 'side', 'thickness', 'diameter'] as const;

/** The fields of Lilly's formulas that are not on the page already. */
export function FormulasCard(): ReactNode {
  const text = useMessages('pizza').pizza.results;
  const { plan, party, type } = usePlan();
  const even = party.guests.ok ? evenPizzaCount(party.guests.value) : undefined;
  const isTaken = party.pizzas.ok && party.pizzas.value === even;

  function take(pizzas: number): void {
    // The cards above change height, which may move another control under the finger.
    ignorePointerBriefly();
    type('pizzas', String(pizzas));
  }

  return (
    <Card title={text.title}>
      {plan.mode === 'order' && <PizzaCount />}
      <Pair>
        {FORMULA_FIELDS.map((id) => (
          <PizzaField key={id} id={id} />
        ))}
      </Pair>
      {even !== undefined && (
        <Row>
          <p className="muted">{text.even}</p>
          <Button icon={isTaken ? 'check' : undefined} onClick={() => take(even)}>
            {text.take(even)}
          </Button>
        </Row>
      )}
    </Card>
  );
}
