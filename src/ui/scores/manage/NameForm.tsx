import { useState, type ReactNode } from 'react';
import { problemOf } from '../../../domain/result.ts';
import { readName } from '../../../domain/scores/names.ts';
import { Button } from '../../controls/Button.tsx';
import { Field } from '../../controls/Field.tsx';
import { InlineForm } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';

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
  const { nameProblems } = useMessages().scores;
  const [typed, setTyped] = useState<string>();
  const name = readName(typed ?? saved);
  const problem = problemOf(name);
  const clear = problem === 'no-name' ? onClear : undefined;

  async function save(): Promise<void> {
    if ((await (name.ok ? onSave(name.value) : clear?.()))?.ok) setTyped(undefined);
  }

  return (
    <InlineForm onSubmit={() => void save()}>
      <Field
        label={label}
        value={typed ?? saved}
        problem={problem && !clear ? nameProblems[problem] : undefined}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit">{action}</Button>
    </InlineForm>
  );
}
