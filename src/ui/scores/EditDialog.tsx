import { useState, type ReactNode } from 'react';
import { readWholeNumber } from '../../domain/numbers.ts';
import { problemOf } from '../../domain/result.ts';
import type { ScoreBoard } from '../../domain/scores/board.ts';
import type { Change } from '../../domain/scores/changes.ts';
import type { BoardId } from '../../domain/scores/hall.ts';
import { MERGE_RULES, mergeScores, type MergeRule } from '../../domain/scores/merge.ts';
import { findPlayer, readName } from '../../domain/scores/names.ts';
import type { HallProblem } from '../../state/scores/hallRecords.ts';
import type { ScoresState } from '../../state/scores/scores.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Field } from '../controls/Field.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Form } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages } from '../services.ts';

interface Props {
  readonly name: string;
  readonly board: BoardId;
  readonly players: ScoreBoard;
  readonly submit: ScoresState['submit'];
  readonly onClose: () => void;
}

export function EditDialog({ name: firstName, board, players, submit, onClose }: Props): ReactNode {
  const { scores, shell, format } = useMessages('scores');
  const text = scores.editing;
  const [name, setName] = useState(firstName);
  const held = players.get(name) ?? 0;
  const [typedName, setTypedName] = useState(name);
  const [typedScore, setTypedScore] = useState(format.bare(held));
  const [problem, setProblem] = useState<HallProblem>();
  const to = readName(typedName);
  const score = readWholeNumber(typedScore);
  const other = problem === 'name-taken' && to.ok ? findPlayer(players, to.value) : undefined;

  /** The dialog stays open while its other field holds an edit that has not been saved. */
  async function attempt(change: Change, isLastEdit: boolean): Promise<void> {
    const outcome = await submit(change);
    setProblem(problemOf(outcome));
    if (!outcome.ok) return;
    if (isLastEdit) onClose();
    else if (change.kind === 'rename') {
      setName(findPlayer(outcome.value.boards[board], change.to) ?? name);
    }
  }

  function replaceScore(): void {
    if (!score.ok) return;
    void attempt({ kind: 'replace', board, name, score: score.value }, to.ok && to.value === name);
  }

  function rename(rule?: MergeRule): void {
    if (!to.ok) return;
    const isLastEdit = score.ok && score.value === held;
    if (to.value !== name) {
      void attempt({ kind: 'rename', board, name, to: to.value, rule }, isLastEdit);
    } else if (isLastEdit) onClose();
  }

  return (
    <Dialog title={scores.edit(name)} onClose={onClose}>
      <Form onSubmit={() => rename()}>
        <Field
          label={text.name}
          value={typedName}
          problem={to.ok ? undefined : scores.nameProblems[to.problem]}
          onChange={({ target }) => {
            setTypedName(target.value);
            setProblem(undefined);
          }}
        />
        <Button type="submit">{text.rename}</Button>
      </Form>

      {other === undefined ? (
        <Form onSubmit={replaceScore}>
          <Field
            label={text.score}
            value={typedScore}
            problem={score.ok ? undefined : shell.numberProblems[score.problem]}
            onChange={({ target }) => setTypedScore(target.value)}
          />
          <Button type="submit">{text.replace}</Button>
          {problem && <HallNotice problem={problem} />}
        </Form>
      ) : (
        <MergeQuestion
          other={other}
          theirs={players.get(other) ?? 0}
          ours={held}
          onChoose={rename}
        />
      )}
    </Dialog>
  );
}

interface MergeProps {
  readonly other: string;
  readonly theirs: number;
  readonly ours: number;
  readonly onChoose: (rule: MergeRule) => void;
}

function MergeQuestion({ other, theirs, ours, onChoose }: MergeProps): ReactNode {
  const text = useMessages('scores').scores.editing;
  return (
    <>
      <Notice tone="info">{text.taken(other, theirs)}</Notice>
      {MERGE_RULES.map((rule) => {
        const merged = mergeScores(rule, theirs, ours);
        return (
          Number.isSafeInteger(merged) && (
            <Button key={rule} onClick={() => onChoose(rule)}>
              {text.merges[rule](merged)}
            </Button>
          )
        );
      })}
    </>
  );
}
