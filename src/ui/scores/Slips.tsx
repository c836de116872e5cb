import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { findBoard, type HallSettings } from '../../domain/scores/settings.ts';
import { createEntryFormStore, type Slip } from '../../state/scores/entryForm.ts';
import { Button } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/firstClickOnly.ts';
import { Form, Pair } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';
import { NameField } from './NameField.tsx';
import { ValueField } from './ValueField.tsx';
import { boardName } from './wording.ts';

/** Entries that could not be read, each in a small form of its own. `onDone` is called when one leaves the screen. */
export function Slips({ hall, onDone }: { hall: HallSettings; onDone: () => void }): ReactNode {
  const words = useMessages();
  const text = words.scores.slips;
  const store = useServices().feature(createEntryFormStore);
  const { slips, mend, takeSlip, dropSlip } = useStore(store);

  function finish(slip: Slip, how: (slip: Slip) => void): void {
    how(slip);
    if (!store.getState().slips.includes(slip)) onDone();
  }

  return slips.map((slip) => {
    const board = findBoard(hall, slip.board);
    return (
      <Form key={slip.id} onSubmit={() => finish(slip, takeSlip)}>
        <Notice tone="bad">{text.title(board ? boardName(board, words) : '…')}</Notice>
        <Pair>
          <NameField
            label={text.name}
            text={slip.name}
            similar={[]}
            showsProblem
            onType={(name) => mend(slip, { name })}
          />
          <ValueField
            label={text.value}
            rule={slip.rule}
            text={slip.value}
            showsProblem
            onType={(value) => mend(slip, { value })}
          />
          <Button type="submit">{text.enter}</Button>
          <Button look="quiet" onClick={firstClickOnly(() => finish(slip, dropSlip))}>
            {text.drop}
          </Button>
        </Pair>
      </Form>
    );
  });
}
