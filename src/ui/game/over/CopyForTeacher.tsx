import type { ReactNode } from 'react';
import { tidyText } from '../../../domain/text.ts';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Field } from '../../controls/Field.tsx';
import { useMessages, usePreferences } from '../../services.ts';

/** A pupil's result as text for the teacher, under the pupil's name. */
export function CopyForTeacher({ lines }: { lines: readonly string[] }): ReactNode {
  const { gameOver: text } = useMessages();
  const { playerName, choose } = usePreferences();
  const name = tidyText(playerName);
  return (
    <>
      <Field
        label={text.name}
        note={text.nameNote}
        value={playerName}
        autoComplete="name"
        onChange={({ target }) => choose({ playerName: target.value })}
      />
      <CopyButton label={text.copyResult} text={(name ? [name, ...lines] : lines).join('\n')} />
    </>
  );
}
