import type { ReactNode, Ref } from 'react';
import { looksDecimal } from '../../domain/numbers.ts';
import { readValue, type Rule } from '../../domain/scores/rules.ts';
import { Field } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';
import { valueProblem, valueText } from './wording.ts';

interface Props {
  readonly ref?: Ref<HTMLInputElement>;
  readonly label: string;
  readonly rule: Rule;
  readonly text: string;
  readonly showsProblem: boolean;
  readonly onType: (text: string) => void;
}

/** Points or a time. It shows how the text was read wherever that could surprise. */
export function ValueField({ ref, label, rule, text, showsProblem, onType }: Props): ReactNode {
  const words = useMessages('scores');
  const { scores, format } = words;
  const value = readValue(rule, text);
  const isTime = rule === 'fastest';

  function reading(): string | undefined {
    if (!value.ok) return undefined;
    if (isTime) return scores.readAs(valueText(rule, value.value, words));
    return looksDecimal(text, format.decimalMark)
      ? scores.readAs(format.bare(value.value))
      : undefined;
  }

  return (
    <Field
      ref={ref}
      label={label}
      value={text}
      // A number pad has no colon.
      inputMode={isTime ? undefined : 'numeric'}
      placeholder={isTime ? valueText(rule, 83_456, words) : undefined}
      enterKeyHint="done"
      note={reading()}
      problem={showsProblem && !value.ok ? valueProblem(rule, value.problem, words) : undefined}
      onChange={({ target }) => onType(target.value)}
    />
  );
}
