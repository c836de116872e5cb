import { useState, type ReactNode } from 'react';
import { problemOf } from '../../domain/result.ts';
import { readName } from '../../domain/scores/names.ts';
import { Button } from '../controls/Button.tsx';
import { InlineForm } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { NameField } from './NameField.tsx';

interface Props {
  readonly label: string;
  readonly action: string;
  /** The field follows it until it is typed in, and again once that is saved. */
  readonly saved: string;
  readonly onSave: (name: string) => Promise<{ ok: boolean } | undefined>;
  /** Without it, an empty field is a mistake. */
  readonly onClear?: () => Promise<{ ok: boolean } | undefined>;
}

export function NameForm({ label, action, saved, onSave, onClear }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [lastSaved, setLastSaved] = useState<string>();
  const { scores: text } = useMessages();

  async function save(): Promise<void> {
    const name = readName(typed ?? saved);
    if (problemOf(name) === 'long-name') return;
    const outcome = await (name.ok ? onSave(name.value) : onClear?.());
    if (!outcome?.ok) return;
    setTyped(undefined);
    setLastSaved(name.ok ? name.value : '');
  }

  return (
    <InlineForm onSubmit={() => void save()}>
      <NameField
        label={label}
        text={typed ?? saved}
        note={typed === undefined && lastSaved === saved ? text.saved : undefined}
        isOptional={!!onClear}
        onType={setTyped}
      />
      <Button type="submit">{action}</Button>
    </InlineForm>
  );
}
