import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { problemOf } from '../../../domain/result.ts';
import { readName, type NameProblem } from '../../../domain/scores/names.ts';
import type { NameNews, SeatView } from '../../../protocol/race.ts';
import type { RacerStore } from '../../../state/race/racer.ts';
import { Button } from '../../controls/Button.tsx';
import { Field } from '../../controls/Field.tsx';
import { focusIfLost } from '../../controls/focus.ts';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { ignorePointerBriefly } from '../../controls/presses.ts';
import { Form, Pair, Stack } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages, usePreferences } from '../../services.ts';
import styles from './RacerPage.module.css';

interface Props {
  readonly store: RacerStore;
  readonly you: SeatView['you'];
}

/** The form with which a guest joins and, once they have a seat, the buttons to rename it or leave. */
export function SeatControls({ store, you }: Props): ReactNode {
  const { race: text } = useMessages();
  const { problem, leave } = useStore(store);
  const { playerName } = usePreferences();
  const [isRenaming, setIsRenaming] = useState(false);
  const hasSeat = 'news' in you;
  const news = hasSeat ? you.news : 'name' in you && you;

  function showForm(isShown: boolean): void {
    ignorePointerBriefly();
    setIsRenaming(isShown);
  }

  function onLeave(): void {
    showForm(false);
    void leave();
  }

  return (
    <div className={styles.wide}>
      <Stack>
        {hasSeat && !isRenaming ? (
          <Pair>
            <Button ref={focusIfLost} onClick={() => showForm(true)}>
              {text.changeName}
            </Button>
            <Button onClick={onLeave}>{text.leave}</Button>
          </Pair>
        ) : (
          <JoinForm
            store={store}
            initial={hasSeat ? you.name : you.status === 'removed' ? '' : playerName}
            onSent={() => showForm(false)}
            onCancel={hasSeat ? () => showForm(false) : undefined}
          />
        )}
        {problem ? <HallNotice problem={problem} /> : news && <News {...news} />}
      </Stack>
    </div>
  );
}

interface FormProps {
  readonly store: RacerStore;
  readonly initial: string;
  readonly onSent: () => void;
  /** Given only when the form renames a seat. */
  readonly onCancel: (() => void) | undefined;
}

function JoinForm({ store, initial, onSent, onCancel }: FormProps): ReactNode {
  const { race: text, gameOver, scores, shell } = useMessages();
  const { join } = store.getState();
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<NameProblem>();

  async function submit(): Promise<void> {
    const name = readName(typed);
    setProblem(problemOf(name));
    if (name.ok && (await join(name.value))) onSent();
  }

  return (
    <Form onSubmit={() => void submit()}>
      <Field
        ref={onCancel && focusIfLost}
        label={gameOver.name}
        value={typed}
        autoComplete="nickname"
        enterKeyHint="go"
        problem={problem && scores.nameProblems[problem]}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" look="hero">
        {onCancel ? text.saveName : text.join}
      </Button>
      {onCancel && <Button onClick={onCancel}>{shell.cancel}</Button>}
    </Form>
  );
}

function News({ status, name }: NameNews): ReactNode {
  const { news } = useMessages().race;
  return <Notice tone={status === 'blocked' ? 'info' : 'bad'}>{news[status](name)}</Notice>;
}
