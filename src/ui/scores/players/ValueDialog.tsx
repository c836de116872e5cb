import { useState, type ReactNode } from 'react';
import type { Intent } from '../../../domain/scores/intents.ts';
import { readValue, type Rule } from '../../../domain/scores/rules.ts';
import { FormDialog } from '../../controls/FormDialog.tsx';
import { useMessages } from '../../services.ts';
import { useChanges } from '../../useView.ts';
import { ValueField } from '../ValueField.tsx';
import { valueText } from '../wording.ts';

interface Props {
  readonly title: string;
  readonly note: string;
  readonly rule: Rule;
  readonly was: number;
  /** Gives no intent while another field of the dialog is wrong. */
  readonly intentFor: (value: number) => Intent | undefined;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** Asks for a new value, for a score or for a total. */
export function ValueDialog({ note, rule, was, intentFor, children, ...dialog }: Props): ReactNode {
  const words = useMessages();
  const { problem, send } = useChanges();
  const [typed, setTyped] = useState(
    rule === 'fastest' ? valueText(rule, was, words) : words.format.bare(was),
  );

  async function save(): Promise<void> {
    const value = readValue(rule, typed);
    const intent = value.ok && intentFor(value.value);
    if (intent && (await send(intent))?.ok) dialog.onClose();
  }

  return (
    <FormDialog {...dialog} action={words.scores.save} problem={problem} onSubmit={save}>
      <ValueField
        label={words.players.score}
        rule={rule}
        text={typed}
        onFocus={({ target }) => target.select()}
        onType={setTyped}
      />
      {children}
      <p className="muted" role="status">
        {note}
      </p>
    </FormDialog>
  );
}
