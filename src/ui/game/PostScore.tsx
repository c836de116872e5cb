import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { POINTS_PER_WORD, type GameResult } from '../../domain/game/results.ts';
import { hallDay, isMonday } from '../../domain/scores/periods.ts';
import { createOutbox } from '../../state/scores/outbox.ts';
import { createPostingStore } from '../../state/scores/posting.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Field } from '../controls/Field.tsx';
import { focusIfLost } from '../controls/focus.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Form } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { scoresAddress } from '../routes.ts';
import { useMessages, usePreferences, useServices } from '../services.ts';
import { useView } from '../useView.ts';

export function PostScore({ result }: { result: GameResult }): ReactNode {
  const { gameOver, scores } = useMessages();
  const text = scores.posting;
  const services = useServices();
  const [store] = useState(() => createPostingStore(services, result));
  const { id, receipt, earlier, nameProblem, problem: unread, watch, post } = useStore(store);
  const unsaved = useStore(services.feature(createOutbox)).scores.find((each) => each.id === id);
  const problem = unsaved?.refusal ?? unread;
  const [typed, setTyped] = useState(usePreferences().playerName);
  const hall = useView({ view: 'hall' }).value;
  const points = result.words * POINTS_PER_WORD;
  useEffect(() => watch(), [watch]);

  if (receipt === undefined) return null;
  if (receipt || (unsaved?.isLate && !unsaved.refusal)) {
    const isSaved = receipt?.status === 'saved';
    return (
      <Card title={gameOver.post}>
        <Notice tone={isSaved ? 'good' : 'info'}>
          {isSaved ? gameOver.posted(points, receipt.name) : text[receipt ? 'waiting' : 'outbox']}
        </Notice>
        <LinkButton ref={focusIfLost} href={scoresAddress()}>
          {gameOver.seeBoard}
        </LinkButton>
      </Card>
    );
  }

  return (
    <Card title={gameOver.post}>
      {earlier && <Notice tone="info">{text[earlier]}</Notice>}
      <Form onSubmit={() => void post(typed, hall)}>
        <Field
          label={gameOver.name}
          value={typed}
          autoComplete="nickname"
          note={
            hall && isMonday(hallDay(result.startedAt, hall.timeZone))
              ? text.mondayToo
              : text.allTime
          }
          problem={nameProblem && scores.nameProblems[nameProblem]}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" icon="plus">
          {gameOver.postPoints(points)}
        </Button>
        {problem && <HallNotice problem={problem} />}
      </Form>
    </Card>
  );
}
