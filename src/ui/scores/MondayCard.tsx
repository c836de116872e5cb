import { useState, type ReactNode } from 'react';
import type { Change } from '../../domain/scores/changes.ts';
import type { HallProblem } from '../../state/scores/hallRecords.ts';
import type { ScoresState } from '../../state/scores/scores.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { HallNotice } from '../controls/HallNotice.tsx';
import { Card, Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';

interface Props {
  readonly bonusAt: number | null;
  readonly submit: ScoresState['submit'];
}

export function MondayCard({ bonusAt, submit }: Props): ReactNode {
  const {
    shell,
    scores: { monday: text },
  } = useMessages('scores');
  const [problem, setProblem] = useState<HallProblem>();
  const dismiss = (): void => setProblem(undefined);

  async function attempt(change: Change): Promise<void> {
    dismiss();
    const outcome = await submit(change);
    if (!outcome.ok) setProblem(outcome.problem);
  }

  return (
    <Card title={text.title}>
      <p className="muted">{bonusAt === null ? text.neverApplied : text.lastApplied(bonusAt)}</p>
      <Pair>
        <Button
          look="primary"
          onClick={() => void attempt({ kind: 'bonus', evenIfRepeated: false })}
        >
          {text.bonus}
        </Button>
        <Button onClick={() => void attempt({ kind: 'new-monday' })}>{text.startNew}</Button>
      </Pair>
      {problem === 'bonus-repeated' ? (
        <Dialog title={text.againTitle} onClose={dismiss}>
          <p>{text.againNote}</p>
          <Pair>
            <Button onClick={dismiss}>{shell.cancel}</Button>
            <Button
              look="primary"
              onClick={() => void attempt({ kind: 'bonus', evenIfRepeated: true })}
            >
              {text.again}
            </Button>
          </Pair>
        </Dialog>
      ) : (
        problem && <HallNotice problem={problem} />
      )}
    </Card>
  );
}
