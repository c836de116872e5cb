import { useState, type ReactNode } from 'react';
import { POINTS_A_WORD, type GameResult } from '../../domain/game/results.ts';
import { problemOf, type Result } from '../../domain/result.ts';
import { readName, type NameProblem } from '../../domain/scores/names.ts';
import type { HallProblem } from '../../state/scores/hallRecords.ts';
import { postResult } from '../../state/scores/postResult.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Field } from '../controls/Field.tsx';
import { focusOnArrival } from '../controls/focus.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Form } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages, usePreferences, useServices } from '../services.ts';

export function PostScore({ result }: { result: GameResult }): ReactNode {
  const { gameOver: text } = useMessages('gameOver');
  const { nameProblems } = useMessages('scores').scores;
  const { platform } = useServices();
  const { playerName, choose } = usePreferences();
  const [typed, setTyped] = useState(playerName);
  const [nameProblem, setNameProblem] = useState<NameProblem>();
  const [posting, setPosting] = useState<Result<string, HallProblem>>();
  const points = result.words * POINTS_A_WORD;
  const postedName = posting?.ok ? posting.value : result.postedAs;

  async function post(): Promise<void> {
    const name = readName(typed);
    setNameProblem(problemOf(name));
    if (!name.ok) return;
    choose({ playerName: name.value });
    setPosting(await postResult(platform, result, name.value));
  }

  return (
    <Card title={text.post}>
      {postedName ? (
        <>
          <Notice tone="good">{text.posted(points, postedName)}</Notice>
          <LinkButton ref={posting && focusOnArrival} href={ADDRESSES.scores.allTime}>
            {text.seeBoard}
          </LinkButton>
        </>
      ) : (
        <Form onSubmit={() => void post()}>
          <Field
            label={text.name}
            value={typed}
            autoComplete="nickname"
            problem={nameProblem && nameProblems[nameProblem]}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" icon="plus">
            {text.postPoints(points)}
          </Button>
          {posting?.ok === false && <HallNotice problem={posting.problem} />}
        </Form>
      )}
    </Card>
  );
}
