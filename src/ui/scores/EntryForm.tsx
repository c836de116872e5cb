import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { readName } from '../../domain/scores/names.ts';
import { readValue } from '../../domain/scores/rules.ts';
import { createEntryFormStore, draftOn } from '../../state/scores/entryForm.ts';
import { Button } from '../controls/Button.tsx';
import { Card, Form } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import type { BoardProps } from './boardProps.ts';
import styles from './EntryForm.module.css';
import { NameField, useNameLookup } from './NameField.tsx';
import { Slips } from './Slips.tsx';
import { UnsavedScores } from './UnsavedScores.tsx';
import { ValueField } from './ValueField.tsx';
import { valueText } from './wording.ts';

export function EntryForm({ hall, board }: BoardProps): ReactNode {
  const words = useMessages('scores');
  const text = words.scores;
  const form = useStore(useServices().feature(createEntryFormStore));
  const draft = draftOn(board, form);
  const nameField = useRef<HTMLInputElement>(null);
  const valueField = useRef<HTMLInputElement>(null);
  const { holder, known, similar } = useNameLookup(draft.name, board.id);
  const isGuest = hall.role === 'guest';

  function setAside(): void {
    form.setAside(board);
    selectAll(nameField.current);
  }

  // The desk types without looking up, so no slip may shift a number onto the next name, or make it a name.
  function afterName(event: KeyboardEvent): void {
    if (!isEnter(event)) return;
    event.preventDefault();
    if (draft.name.trim() === '') return;
    const isStrayValue = !isGuest && !holder && readValue(board.rule, draft.name).ok;
    if (isStrayValue) setAside();
    else selectAll(valueField.current);
  }

  function afterValue(event: KeyboardEvent): void {
    const isReadable = readName(draft.name).ok && readValue(board.rule, draft.value).ok;
    if (!isEnter(event) || isGuest || isReadable || draft.value.trim() === '') return;
    event.preventDefault();
    setAside();
  }

  function note(): string | undefined {
    if (holder?.isBanned) return text.isBanned(holder.name);
    if (known) {
      return text.known[isGuest ? 'guest' : board.rule](
        known.name,
        valueText(board.rule, known.value, words),
      );
    }
    return !holder && similar.length > 0 ? text.similar(similar.slice(0, 3).join(', ')) : undefined;
  }

  return (
    <Card>
      <Form
        className={isGuest ? styles.guestForm : styles.form}
        onSubmit={() =>
          selectAll(form.take(board, hall.role) === 'name' ? nameField.current : valueField.current)
        }
      >
        <NameField
          ref={nameField}
          label={text.player}
          text={draft.name}
          similar={similar}
          showsProblem={form.showsProblems}
          onType={(name) => form.type(board, { name })}
          onKeyDown={afterName}
        />
        <ValueField
          ref={valueField}
          label={board.rule === 'fastest' ? text.time : text.points}
          rule={board.rule}
          text={draft.value}
          showsProblem={form.showsProblems}
          onType={(value) => form.type(board, { value })}
          onKeyDown={afterValue}
        />
        <Button type="submit" look="primary">
          {isGuest ? text.send : text.add}
        </Button>
      </Form>
      <div role="status" className={styles.known}>
        {note() && <p className="muted">{note()}</p>}
      </div>
      <Slips hall={hall} onDone={() => selectAll(nameField.current)} />
      <UnsavedScores hall={hall} />
    </Card>
  );
}

function isEnter({ key, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing;
}

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}
