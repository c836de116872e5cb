import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { findBoard, type HallSettings } from '../../domain/scores/settings.ts';
import { createEntryFormStore, type InvalidDraft } from '../../state/scores/entryForm.ts';
import { Button } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/presses.ts';
import { Form, Pair } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';
import { NameField } from './NameField.tsx';
import { ValueField } from './ValueField.tsx';
import { boardName } from './wording.ts';

/** Entries that could not be read, each in a small form of its own. `onDone` is called when one leaves the screen. */
export function InvalidDrafts({
  hall,
  onDone,
}: {
  hall: HallSettings;
  onDone: () => void;
}): ReactNode {
  const words = useMessages();
  const text = words.scores.invalidDrafts;
  const store = useServices().feature(createEntryFormStore);
  const { invalid, mend, takeInvalid, dropInvalid } = useStore(store);

  function finish(draft: InvalidDraft, how: (draft: InvalidDraft) => void): void {
    how(draft);
    if (!store.getState().invalid.includes(draft)) onDone();
  }

  return invalid.map((draft) => {
    const board = findBoard(hall, draft.board);
    return (
      <Form key={draft.id} onSubmit={() => finish(draft, takeInvalid)}>
        <Notice tone="bad">{text.title(board ? boardName(board, words) : '…')}</Notice>
        <Pair>
          <NameField label={text.name} text={draft.name} onType={(name) => mend(draft, { name })} />
          <ValueField
            label={text.value}
            rule={draft.rule}
            text={draft.value}
            onType={(value) => mend(draft, { value })}
          />
          <Button type="submit">{text.enter}</Button>
          <Button look="quiet" onClick={firstClickOnly(() => finish(draft, dropInvalid))}>
            {text.drop}
          </Button>
        </Pair>
      </Form>
    );
  });
}
