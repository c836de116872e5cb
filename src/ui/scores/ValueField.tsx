import type { ComponentProps, ReactNode } from 'react';
import { looksDecimal } from '../../domain/numbers.ts';
import { readValue, type Rule, type ValueProblem } from '../../domain/scores/rules.ts';
import { Field } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';
import styles from './ValueField.module.css';
import { valueText } from './wording.ts';

interface Props extends Pick<ComponentProps<'input'>, 'ref' | 'onFocus' | 'onKeyDown'> {
  readonly label: string;
  readonly rule: Rule;
  readonly text: string;
  readonly showsProblem?: boolean;
  readonly onType: (text: string) => void;
}

/** From here on, a missing digit is hard to see without grouping. */
const MIN_GROUPED = 10_000;

/** Points or a time. It shows how the text was read wherever that could surprise. */
export function ValueField(props: Props): ReactNode {
  const { rule, text, showsProblem = true, onType, ...field } = props;
  const words = useMessages();
  const { scores, shell, format } = words;
  const value = readValue(rule, text);
  const isTime = rule === 'fastest';
  const problems: Partial<Record<ValueProblem, string>> = isTime
    ? scores.timeProblems
    : shell.numberProblems;
  const isNegative = /^\s*[-−]/.test(text);

  function reading(): string | undefined {
    if (!value.ok) return undefined;
    if (isTime) return scores.readAs(valueText(rule, value.value, words));
    if (looksDecimal(text, format.decimalMark)) return scores.readAs(format.bare(value.value));
    return Math.abs(value.value) >= MIN_GROUPED ? format.number(value.value) : undefined;
  }

  return (
    <div className={styles.value}>
      <Field
        {...field}
        value={text}
        // A number pad has no colon.
        inputMode={isTime ? undefined : 'numeric'}
        placeholder={isTime ? valueText(rule, 83_456, words) : undefined}
        enterKeyHint="done"
        note={reading()}
        problem={showsProblem && !value.ok ? problems[value.problem] : undefined}
        onChange={({ target }) => onType(target.value)}
      />
      {!isTime && (
        <button
          type="button"
          className={styles.minus}
          aria-label={scores.minus}
          aria-pressed={isNegative}
          // A keyboard has a minus key, so Tab goes straight from the field to the form's button.
          tabIndex={-1}
          // The field keeps the focus, and so the number pad stays up.
          onPointerDown={(event) => event.preventDefault()}
          onClick={() => onType((isNegative ? '' : '-') + text.replace(/^\s*[-−+]?/, ''))}
        >
          ±
        </button>
      )}
    </div>
  );
}
