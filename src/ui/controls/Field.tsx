import {
  use,
  useId,
  useState,
  type ChangeEvent,
  type ComponentProps,
  type CSSProperties,
  type InputEvent,
  type ReactNode,
} from 'react';
import { hasAccentStack, MAX_TEXT_LENGTH } from '../../domain/text.ts';
import { useMessages } from '../services.ts';
import { Disabled } from './presses.ts';
import styles from './Field.module.css';
import { Icon } from './Icon.tsx';

interface Labelling {
  readonly label: string;
  /** Shown at the end of the field, and read as part of its label. */
  readonly unit?: string | undefined;
  readonly problem?: string | undefined;
  /** Shown while there is no problem. */
  readonly note?: string | undefined;
  /** Leaves the label to screen readers. */
  readonly hidesLabel?: boolean | undefined;
}

interface ControlProps {
  readonly id: string;
  readonly className: string | undefined;
  readonly 'aria-invalid': true | undefined;
  readonly 'aria-describedby': string;
}

export function Field({
  label,
  unit,
  problem,
  note,
  hidesLabel,
  ...input
}: Labelling & ComponentProps<'input'>): ReactNode {
  const [refusal, guard] = useTextLimit(input, (text) => text.length > MAX_TEXT_LENGTH);
  return (
    <Labelled
      label={label}
      unit={unit}
      problem={refusal ?? problem}
      note={note}
      hidesLabel={hidesLabel}
    >
      {(control) => (
        <input
          autoComplete="off"
          spellCheck={false}
          style={paddingFor(unit)}
          {...control}
          {...input}
          {...guard}
        />
      )}
    </Labelled>
  );
}

/** Keeps the text clear of the unit, which is drawn over the end of the field. */
function paddingFor(unit: string | undefined): CSSProperties | undefined {
  return unit ? { paddingRight: `calc(var(--inset) + ${0.5 + unit.length * 0.42}em)` } : undefined;
}

export function SearchField(props: { label: string } & ComponentProps<'input'>): ReactNode {
  return <Field type="search" placeholder={props.label} hidesLabel {...props} />;
}

export function TextArea({
  label,
  problem,
  note,
  ...area
}: Labelling & ComponentProps<'textarea'>): ReactNode {
  const [refusal, guard] = useTextLimit(area, hasAccentStack);
  return (
    <Labelled label={label} problem={refusal ?? problem} note={note}>
      {(control) => <textarea rows={6} spellCheck={false} {...control} {...area} {...guard} />}
    </Labelled>
  );
}

export interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const isDisabled = use(Disabled);
  return (
    <Labelled label={label}>
      {(control) => (
        <select
          {...control}
          value={value}
          disabled={isDisabled}
          onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}
        >
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** What is wrong with a field, as it stands under that field. */
export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.problem}>
      <Icon name="alert" />
      {children}
    </p>
  );
}

function Labelled({
  label,
  unit,
  problem,
  note,
  hidesLabel,
  children,
}: Labelling & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const messageId = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hidesLabel ? 'visually-hidden' : styles.label}>
        {label}
        {unit && <span className={styles.unit}> {unit}</span>}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': problem ? true : undefined,
        'aria-describedby': messageId,
      })}
      <div id={messageId}>
        <div role="status">{problem && <Problem>{problem}</Problem>}</div>
        {!problem && note && <p className={styles.note}>{note}</p>}
      </div>
    </div>
  );
}

interface Handlers<Element> {
  readonly onBeforeInput: (event: InputEvent<Element>) => void;
  readonly onChange: (event: ChangeEvent<Element, Element>) => void;
}

/**
 * Keeps overlong text out of a controlled field. Returns the message to show after a refusal,
 * and the handlers to put on the field.
 */
function useTextLimit<Element extends HTMLInputElement | HTMLTextAreaElement>(
  { value, onChange }: { value?: unknown; onChange?: Handlers<Element>['onChange'] },
  isTooLong: (text: string) => boolean,
): [string | undefined, Handlers<Element>] {
  const { tooLong } = useMessages().shell;
  const [refused, setRefused] = useState<{ value: unknown }>();
  if (refused && refused.value !== value) setRefused(undefined);

  return [
    refused && tooLong,
    {
      // The browser lays pasted text out before `onChange` is called.
      onBeforeInput(event) {
        if (!isTooLong(event.data)) return;
        event.preventDefault();
        setRefused({ value });
      },
      onChange: (event) =>
        isTooLong(event.target.value) ? setRefused({ value }) : onChange?.(event),
    },
  ];
}
