import { useId, type ComponentProps, type ReactNode } from 'react';
import { problemOf } from '../../domain/result.ts';
import { readName } from '../../domain/scores/names.ts';
import type { Answer } from '../../protocol/messages.ts';
import { Field } from '../controls/Field.tsx';
import { useMessages } from '../services.ts';
import { useView } from '../useView.ts';
import { useDebounced } from './useDebounced.ts';

type InputProps = Pick<ComponentProps<'input'>, 'ref' | 'enterKeyHint' | 'onFocus' | 'onKeyDown'>;

interface Props extends InputProps {
  readonly label: string;
  readonly note?: string | undefined;
  readonly text: string;
  /** Names to offer while typing. */
  readonly similar?: readonly string[];
  /** An empty field is then no mistake. */
  readonly isOptional?: boolean;
  readonly showsProblem?: boolean;
  readonly onType: (text: string) => void;
}

/** The name of a player, a board, a device or the hall. */
export function NameField(props: Props): ReactNode {
  const { text, similar, isOptional, showsProblem = true, onType, ...field } = props;
  const { nameProblems } = useMessages().scores;
  const listId = useId();
  const problem = problemOf(readName(text));
  const isExcused = !showsProblem || (isOptional && problem === 'no-name');
  return (
    <div>
      <Field
        {...field}
        list={similar && listId}
        value={text}
        problem={problem && !isExcused ? nameProblems[problem] : undefined}
        onChange={({ target }) => onType(target.value)}
      />
      <datalist id={listId}>
        {similar?.map((each) => (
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
