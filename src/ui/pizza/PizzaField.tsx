import { useState, type ReactNode } from 'react';
import { FIELDS, type FieldId } from '../../domain/pizza/fields.ts';
import { readingOf } from '../../domain/pizza/figures.ts';
import { entryOf, withText, type Plan } from '../../domain/pizza/plan.ts';
import type { FieldProblem } from '../../domain/pizza/readField.ts';
import { swapMarkIfComma, toStoredText } from '../../domain/pizza/typedText.ts';
import { fromMetric } from '../../domain/pizza/units.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Field } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';
import { duration } from './times.ts';
import { usePlan } from './usePlan.ts';
import { decimalsFor, labelOf } from './wording.ts';

/** Enough for anything typed, and too few to show floating-point error. */
const ECHO_DECIMALS = 6;

interface Props {
  readonly id: FieldId;
  /** Shown under the field while it has no problem or note of its own. */
  readonly hint?: string | undefined;
  /** What an empty field counts as. */
  readonly placeholder?: number | undefined;
}

export function PizzaField({ id, hint, placeholder }: Props): ReactNode {
  const words = useMessages();
  const { format } = words;
  const { plan, party, edit } = usePlan();
  const { units } = FIELDS[id];
  // The text exactly as it was typed. Rewriting its digits during typing would move the caret.
  const [draft, setDraft] = useState<string>();
  const entry = plan.entries[id];
  const isDraftCurrent =
    draft !== undefined &&
    entry?.typedIn === plan.units &&
    entry.text === toStoredText(draft, format.decimalMark);

  const suggested = party.pizzas.ok ? format.bare(party.pizzas.value) : '';
  const { text, ...messages } =
    id === 'pizzas' && !entry ? { text: suggested } : describeEntry(plan, id, words);
  const value = isDraftCurrent ? draft : text;
  const hasOwnUnit = /\p{L}/u.test(value);

  function enter(typed: string): void {
    setDraft(typed);
    edit((latest) => withText(latest, id, toStoredText(typed, format.decimalMark)));
  }

  return (
    <Field
      label={labelOf(id, words)}
      unit={hasOwnUnit ? undefined : units && words.pizza.units[units[plan.units]]}
      inputMode={keyboardFor(id)}
      placeholder={placeholder === undefined ? undefined : format.bare(placeholder, 2)}
      value={value}
      onChange={({ target }) => enter(target.value)}
      // React reports no change when 4 is typed over a 4, but it is now the host's own number.
      onInput={({ currentTarget }) => currentTarget.value === value && enter(value)}
      onBlur={() => setDraft(undefined)}
      note={hint}
      {...messages}
    />
  );
}

/** A phone's number pad has no percent sign, no plus and no `h`, which these fields' hints suggest. */
function keyboardFor(id: FieldId): 'text' | 'numeric' | 'decimal' {
  const { takesPercent, whole } = FIELDS[id];
  if (takesPercent || id === 'riseTime') return 'text';
  return whole ? 'numeric' : 'decimal';
}

function describeEntry(
  plan: Plan,
  id: FieldId,
  words: Messages,
): { text: string; note?: string; problem?: string } {
  const { format, pizza } = words;
  const { units } = FIELDS[id];
  const entry = entryOf(plan, id);
  const reading = readingOf(plan, id);
  const text = format.inOwnDigits(swapMarkIfComma(entry.text, format.decimalMark));
  if (!reading.ok) return { text, problem: explain(reading.problem, id, words) };
  if (!reading.value) return { text };

  const { amount, metric, isInDoubt } = reading.value;
  const number = format.bare(amount, ECHO_DECIMALS);
  const exact = units ? `${number} ${pizza.units[units[entry.typedIn]]}`.trim() : number;
  if (units && units[entry.typedIn] !== units[plan.units]) {
    // Only the display is rounded. The results go on using what was typed.
    const converted = fromMetric(metric, units[plan.units]);
    return { text: format.bare(converted, decimalsFor(converted)), note: pizza.exactly(exact) };
  }
  if (!plan.entries[id]) return { text: number };
  const meaning = units?.metric === 'min' ? duration(amount, words) : exact;
  return isInDoubt ? { text, note: pizza.readAs(meaning) } : { text };
}

function explain(problem: FieldProblem, id: FieldId, { pizza, shell }: Messages): string {
  const { problems, units: names } = pizza;
  if ('limit' in problem) return problems[problem.kind](problem.limit);
  if (problem.kind !== 'wrong-unit') return { ...shell.numberProblems, ...problems }[problem.kind];
  const { units } = FIELDS[id];
  const refusal = problems.wrongUnit(problem.word);
  if (units?.metric === 'min') return `${refusal} ${problems.useUnits(names.min, names.h)}`;
  if (!units || units.metric === units.us) return `${refusal} ${problems.numberAlone}`;
  return `${refusal} ${problems.useUnits(names[units.metric], names[units.us])}`;
}
