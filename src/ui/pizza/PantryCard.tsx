import type { ReactNode } from 'react';
import { BASES } from '../../domain/pizza/form.ts';
import { checkPantry, type Pantry } from '../../domain/pizza/pantry.ts';
import { Choice } from '../controls/Choice.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './PantryCard.module.css';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';

const AT_HAND = ['haveBase', 'haveCans', 'haveCubes'] as const;

export function PantryCard(): ReactNode {
  const { pantry: text, fields } = useMessages('pizza').pizza;
  const { form, values, party, choose } = usePlan();
  const filled = AT_HAND.filter((id) => form.entries[id]?.text.trim());
  // An answer that skipped a mistyped supply would promise too much.
  const isReadable = filled.every((id) => values[id] !== undefined);
  const pantry = isReadable ? checkPantry(values, form.base, party) : undefined;

  return (
    <Card title={text.title}>
      <Pair>
        <div className={styles.base}>
          <Choice
            label={fields.base}
            value={form.base}
            options={BASES.map((base) => [base, text.supplies[base]])}
            onChange={(base) => choose({ base })}
          />
        </div>
        {AT_HAND.map((id) => (
          <PizzaField key={id} id={id} />
        ))}
      </Pair>
      <div role="status">
        {pantry ? (
          <Verdict pantry={pantry} />
        ) : (
          <p className="muted">{filled.length > 0 ? text.incomplete : text.prompt}</p>
        )}
      </div>
    </Card>
  );
}

function Verdict({ pantry }: { pantry: Pantry }): ReactNode {
  const {
    format,
    pizza: { pantry: text },
  } = useMessages('pizza');
  return (
    <div className={styles.verdict}>
      <h3>{text.enough(pantry.pizzas)}</h3>
      <p>{text.first(format.list(pantry.runsOutFirst.map((supply) => text.supplies[supply])))}</p>
      <ul className="muted">
        {pantry.supplies.map(({ supply, pizzas }) => (
          <li key={supply}>
            {text.supplies[supply]}: {text.pizzas(pizzas)}
          </li>
        ))}
      </ul>
    </div>
  );
}
