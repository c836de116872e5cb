import type { ReactNode } from 'react';
import { problemOf } from '../../domain/result.ts';
import { readName } from '../../domain/scores/names.ts';
import type { Grant } from '../../domain/sharing/devices.ts';
import { Choice } from '../controls/Choice.tsx';
import { Field } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';

interface Props {
  readonly grant: Grant;
  readonly isNameOptional?: boolean;
  readonly onChange: (grant: Grant) => void;
}

/** A device's name and role, as they are being typed. */
export function GrantFields({ grant, isNameOptional, onChange }: Props): ReactNode {
  const text = useMessages().sharing.devices;
  const { nameProblems } = useMessages().scores;
  const problem = problemOf(readName(grant.name));
  const isExcused = isNameOptional && problem === 'no-name';

  return (
    <>
      <Field
        label={text.name}
        value={grant.name}
        note={text.nameNote}
        problem={problem && !isExcused ? nameProblems[problem] : undefined}
        onChange={({ target }) => onChange({ ...grant, name: target.value })}
      />
      <Choice
        label={text.role}
        value={grant.role}
        options={[
          ['staff', text.roles.staff],
          ['owner', text.roles.owner],
        ]}
        onChange={(role) => onChange({ ...grant, role })}
      />
      <p className="muted">{text.roleNotes[grant.role]}</p>
    </>
  );
}
