import type { ReactNode } from 'react';
import { PORTIONS } from '../../domain/pizza/party.ts';
import { APPETITES, MODES } from '../../domain/pizza/plan.ts';
import { UNIT_SYSTEMS } from '../../domain/pizza/units.ts';
import { Choice } from '../controls/Choice.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './Pizza.module.css';
import { PizzaField } from './PizzaField.tsx';
import { usePlan } from './usePlan.ts';

export function PartyCard(): ReactNode {
  const { party: text, fields, systems } = useMessages().pizza;
  const { plan, choose } = usePlan();
  const { adult, child } = PORTIONS[plan.appetite];

  return (
    <Card title={text.title} data-screen-only>
      <Pair>
        <PizzaField id="friends" hint={text.everyone} />
        <PizzaField id="children" placeholder={0} />
      </Pair>
      <div>
        <p className="muted">
          <b>{fields.appetite}</b> {text.portions(adult, child)}
        </p>
        <Choice
          label={fields.appetite}
          value={plan.appetite}
          options={APPETITES.map((appetite) => [appetite, text.appetites[appetite]])}
          onChange={(appetite) => choose({ appetite })}
        />
      </div>
      <div className={styles.line}>
        <Choice
          label={text.mode}
          value={plan.mode}
          options={MODES.map((mode) => [mode, text.modes[mode]])}
          onChange={(mode) => choose({ mode })}
        />
        <Choice
          label={fields.units}
          value={plan.units}
          options={UNIT_SYSTEMS.map((units) => [units, systems[units]])}
          onChange={(units) => choose({ units })}
        />
      </div>
    </Card>
  );
}
