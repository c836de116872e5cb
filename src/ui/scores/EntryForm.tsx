import { useId, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { readName } from '../../domain/scores/names.ts';
import { createEntryFormStore } from '../../state/scores/entryForm.ts';
import { Button } from '../controls/Button.tsx';
import { Field } from '../controls/Field.tsx';
import { Card, Form } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import type { BoardProps } from './boardProps.ts';
import styles from './EntryForm.module.css';
import { UnsavedScores } from './UnsavedScores.tsx';
import { useDebounced } from './useDebounced.ts';
import { ValueField } from './ValueField.tsx';
import { valueText } from './wording.ts';

export function EntryForm({ hall, board }: BoardProps): ReactNode {
  const words = useMessages('scores');
  const text = words.scores;
  const { draft, showsProblems, type, take } = useStore(
    useServices().feature(createEntryFormStore),
  );
  const nameField = useRef<HTMLInputElement>(null);
  const valueField = useRef<HTMLInputElement>(null);
  const listId = useId();

  const name = readName(draft.name);
  const typed = name.ok ? name.value : '';
  const sought = useDebounced(typed);
  const { value, latest } = useView(
    sought ? { view: 'player', board: board.id, name: sought } : undefined,
  );
  const known = sought === typed ? value?.known : undefined;
  const isGuest = hall.role === 'guest';

  return (
    <Card>
      <Form
        className={isGuest ? styles.guestForm : styles.form}
        onSubmit={() =>
          selectAll(take(board, hall.role) === 'name' ? nameField.current : valueField.current)
        }
      >
        <Field
          ref={nameField}
          label={text.player}
          list={listId}
          value={draft.name}
          enterKeyHint="next"
          problem={showsProblems && !name.ok ? text.nameProblems[name.problem] : undefined}
          onChange={({ target }) => type({ name: target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            selectAll(valueField.current);
          }}
        />
        <ValueField
          ref={valueField}
          label={board.rule === 'fastest' ? text.time : text.points}
          rule={board.rule}
          text={draft.value}
          showsProblem={showsProblems}
          onType={(changed) => type({ value: changed })}
        />
        <Button type="submit" look="primary">
          {isGuest ? text.send : text.add}
        </Button>
        <datalist id={listId}>
          {typed && latest?.similar.map((similar) => <option key={similar}>{similar}</option>)}
        </datalist>
      </Form>
      <div role="status" className={styles.known}>
        {known && (
          <p className="muted">
            {text.known[isGuest ? 'guest' : board.rule](
              known.name,
              valueText(board.rule, known.value, words),
            )}
          </p>
        )}
      </div>
      <UnsavedScores hall={hall} />
    </Card>
  );
}

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}
