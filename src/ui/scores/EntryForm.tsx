import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { readName } from '../../domain/scores/names.ts';
import { readValue } from '../../domain/scores/rules.ts';
import { createEntryFormStore, draftOn } from '../../state/scores/entryForm.ts';
import { createPhotoStore } from '../../state/sharing/photo.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { Card, Form } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, usePreferences, useServices } from '../services.ts';
import type { BoardProps } from './boardProps.ts';
import styles from './EntryForm.module.css';
import { NameField, useNameLookup } from './NameField.tsx';
import { InvalidDrafts } from './InvalidDrafts.tsx';
import { UnsavedScores } from './UnsavedScores.tsx';
import { ValueField } from './ValueField.tsx';
import { valueText } from './wording.ts';

const TONES = {
  chosen: 'good',
  sending: 'info',
  unreadable: 'bad',
  'left-behind': 'info',
} as const;

export function EntryForm({ hall, board }: BoardProps): ReactNode {
  const words = useMessages();
  const text = words.scores;
  const form = useStore(useServices().feature(createEntryFormStore));
  const isGuest = hall.role === 'guest';
  // A guest's remembered name stands in the field until they type another.
  const { playerName, choose } = usePreferences();
  const [isTypingName, setTypingName] = useState(false);
  const typed = draftOn(board, form);
  const isRemembered = isGuest && playerName !== '' && typed.name === '' && !isTypingName;
  const draft = isRemembered ? { ...typed, name: playerName } : typed;
  const nameField = useRef<HTMLInputElement>(null);
  const valueField = useRef<HTMLInputElement>(null);
  const { holder, known, similar } = useNameLookup(draft.name, board.id);

  function submit(): void {
    if (isRemembered && draft.value !== '') form.type(board, draft);
    const next = form.take(board, hall.role);
    setTypingName(false);
    // The phone has this guest's name now, so the focus need not go back to it.
    if (isGuest && next === 'name' && readName(draft.name).ok) return;
    selectAll(next === 'name' ? nameField.current : valueField.current);
  }

  function forgetName(): void {
    choose({ playerName: '' });
    selectAll(nameField.current);
  }

  function setAside(): void {
    form.setAside(board);
    selectAll(nameField.current);
  }

  // The desk types without looking up, so no typo may shift a number onto the next name, or make it a name.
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

  function describeName(): string | undefined {
    if (holder?.isBanned) return text.isBanned(holder.name);
    if (known && isRemembered) return text.youHave(valueText(board.rule, known.value, words));
    if (known) {
      return text.known[isGuest ? 'guest' : board.rule](
        known.name,
        valueText(board.rule, known.value, words),
      );
    }
    return !holder && similar.length > 0 ? text.similar(similar.slice(0, 3).join(', ')) : undefined;
  }

  const note = describeName();
  return (
    <Card>
      <Form className={styles.form} onSubmit={submit}>
        <NameField
          ref={nameField}
          label={text.player}
          text={draft.name}
          similar={similar}
          enterKeyHint="next"
          showsProblem={form.showsProblems}
          onType={(name) => {
            setTypingName(true);
            form.type(board, { name });
          }}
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
        {isGuest ? (
          <p className={styles.guestButtons}>
            <PhotoButton />
            <Button type="submit" look="primary">
              {text.send}
            </Button>
          </p>
        ) : (
          <Button type="submit" look="primary">
            {text.add}
          </Button>
        )}
      </Form>
      {isGuest && <PhotoStatus />}
      <div role="status" className={styles.known}>
        {(note || isRemembered) && (
          <p className="muted">
            {note}{' '}
            {isRemembered && (
              <button type="button" onClick={forgetName}>
                {text.notYou}
              </button>
            )}
          </p>
        )}
      </div>
      <InvalidDrafts hall={hall} onDone={() => selectAll(nameField.current)} />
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

function PhotoButton(): ReactNode {
  const { photo: text } = useMessages().scores;
  const { choose, remove } = useServices().feature(createPhotoStore).getState();
  // A photo shows one machine's display, so it goes when its board's form does.
  useEffect(() => remove, [remove]);
  return (
    <FileButton
      label={text.label}
      icon="camera"
      accept="image/*"
      onPick={(file) => void choose(file)}
    />
  );
}

function PhotoStatus(): ReactNode {
  const { scores } = useMessages();
  const { status, remove } = useStore(useServices().feature(createPhotoStore));
  if (status === 'none') return null;
  const close = (
    <IconButton
      icon="close"
      label={status === 'chosen' ? scores.photo.remove : scores.dismiss}
      onClick={remove}
    />
  );
  return (
    <Notice tone={TONES[status]} actions={close}>
      {scores.photo[status]}
    </Notice>
  );
}
