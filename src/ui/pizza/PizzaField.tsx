import type { ReactNode } from 'react';
import {
  entryOf,
  FIELDS,
  readField,
  type FieldId,
  type FieldProblem,
} from '../../domain/pizza/form.ts';
import { fromMetric } from '../../domain/pizza/units.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Field } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';
import { decimalsFor } from './measures.ts';
import { usePlan } from './usePlan.ts';

const ALL_DECIMALS = 20;

export function PizzaField({ id }: { id: FieldId }): ReactNode {
  const messages = useMessages('pizza');
  const { pizza: text, format } = messages;
  const { form, type } = usePlan();
  const { quantity, whole } = FIELDS[id];
  const entry = entryOf(form, id, format.decimalMark);
  const field = readField(id, entry, format.decimalMark);
  const value = field.ok ? field.value : null;

  let shown = entry.text;
  let note: string | undefined;
  if (value) {
    const typedUnit = quantity ? ` ${text.units[entry.typedIn][quantity]}` : '';
    const typedAmount = format.bare(value.number, ALL_DECIMALS) + typedUnit;
    if (quantity && entry.typedIn !== form.units) {
      // Only the display is rounded. The results go on using what was typed.
      const amount = fromMetric(value.metric, quantity, form.units);
      shown = format.bare(amount, decimalsFor(amount));
      note = text.exactly(typedAmount);
    } else if (value.ambiguous) {
      note = text.readAs(typedAmount);
    }
  }

  return (
    <Field
      label={text.fields[id]}
      unit={quantity && text.units[form.units][quantity]}
      inputMode={whole ? 'numeric' : 'decimal'}
      value={shown}
      note={note}
      problem={field.ok ? undefined : explain(field.problem, messages)}
      onChange={({ target }) => type(id, target.value)}
    />
  );
}

function explain(problem: FieldProblem, { pizza, shell }: Messages<'pizza'>): string {
  switch (problem.kind) {
    case 'below':
    case 'above':
      return pizza[problem.kind](problem.limit);
    case 'not-positive':
      return pizza.notPositive;
    default:
      return shell.numberProblems[problem.kind];
  }
}
