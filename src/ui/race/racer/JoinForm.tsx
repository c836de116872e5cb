import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { SeatView } from '../../../protocol/race.ts';
import type { RacerStore } from '../../../state/race/racer.ts';
import { Button } from '../../controls/Button.tsx';
import { Field } from '../../controls/Field.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { Form } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages, usePreferences } from '../../services.ts';
import styles from './RacerPage.module.css';

export function JoinForm({ store, you }: { store: RacerStore; you: SeatView['you'] }): ReactNode {
  const { race: text } = useMessages('race');
  const { nameProblems } = useMessages('scores').scores;
  const { nameProblem, problem, join } = useStore(store);
  const { playerName } = usePreferences();
  const [typed, setTyped] = useState(you.status === 'removed' ? '' : playerName);

  return (
    <div className={styles.wide}>
      <Form onSubmit={() => void join(typed)}>
        <Field
          label={text.yourName}
          value={typed}
          autoComplete="nickname"
          enterKeyHint="go"
          problem={nameProblem && nameProblems[nameProblem]}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look="hero">
          {text.join}
        </Button>
        {problem && <HallNotice problem={problem} />}
        {!problem && you.status === 'removed' && <Notice tone="info">{text.removed}</Notice>}
        {(you.status === 'taken' || you.status === 'blocked') && (
          <Notice tone="bad">{text.asked[you.status](you.name)}</Notice>
        )}
      </Form>
    </div>
  );
}
