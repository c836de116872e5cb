import type { ReactNode } from 'react';
import type { Hall } from '../../domain/scores/hall.ts';
import type { ScoreIntent } from '../../domain/scores/intents.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import { Button } from '../controls/Button.tsx';
import { firstClickOnly } from '../controls/firstClickOnly.ts';
import { HallNotice } from '../controls/HallNotice.tsx';
import { useMessages } from '../services.ts';
import { scoreParts } from './wording.ts';

interface Props {
  readonly intent: ScoreIntent;
  readonly hall: Hall;
  readonly problem: HallProblem;
  readonly onRetry: () => void;
  readonly onDismiss: () => void;
}

/** A score that failed. It stays on screen, with its name and points, until someone decides. */
export function NotSaved({ intent, hall, problem, onRetry, onDismiss }: Props): ReactNode {
  const words = useMessages('scores');
  const text = words.scores;
  return (
    <HallNotice
      problem={problem}
      subject={text.notSaved(scoreParts(intent, hall, words).join(' · '))}
      actions={
        <>
          <Button onClick={firstClickOnly(onRetry)}>{text.retry}</Button>
          <Button onClick={firstClickOnly(onDismiss)}>{text.dismiss}</Button>
        </>
      }
    />
  );
}
