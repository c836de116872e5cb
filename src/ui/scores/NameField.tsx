import { useId, type ComponentProps, type ReactNode } from 'react';
import { readName } from '../../domain/scores/names.ts';
import type { Answer } from '../../protocol/messages.ts';
import { Field } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';
import { useView } from '../useView.ts';
import { useDebounced } from './useDebounced.ts';

interface Props extends Pick<ComponentProps<'input'>, 'ref' | 'onFocus' | 'onKeyDown'> {
  readonly label: string;
  readonly text: string;
  readonly similar: readonly string[];
  readonly showsProblem: boolean;
  readonly onType: (text: string) => void;
}

/** A player's name, with the hall's similar names on offer. */
export function NameField({ text, similar, showsProblem, onType, ...field }: Props): ReactNode {
  const { nameProblems } = useMessages().scores;
  const listId = useId();
  const name = readName(text);
  return (
    <div>
      <Field
        {...field}
        list={listId}
        value={text}
        enterKeyHint="next"
        problem={showsProblem && !name.ok ? nameProblems[name.problem] : undefined}
        onChange={({ target }) => onType(target.value)}
      />
      <datalist id={listId}>
        {similar.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </datalist>
    </div>
  );
}

/** What the hall knows of a name, once typing has paused. The similar names stay while the next are sought. */
export function useNameLookup(text: string, board?: string): Answer<'player'> {
  const name = readName(text);
  const typed = name.ok ? name.value : '';
  const sought = useDebounced(typed);
  const { value, latest } = useView(sought ? { view: 'player', board, name: sought } : undefined);
  const current = sought === typed ? value : undefined;
  const holder = current?.holder;
  return {
    // A player whose scores were all taken back is often a typing mistake, so their name counts as a new one.
    holder: holder && (holder.hasScores || holder.isBanned) ? holder : null,
    known: current?.known ?? null,
    similar: (typed && latest?.similar) || [],
  };
}
