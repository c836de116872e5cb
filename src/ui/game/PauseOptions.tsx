import { useState, type ReactNode } from 'react';
import type { Setup } from '../../domain/game/setup.ts';
import { Button } from '../controls/Button.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { useMessages } from '../services.ts';
import { InputSwitches } from './InputSwitches.tsx';
import { TodaysPuzzle } from './TodaysPuzzle.tsx';
import { useGameActions } from './useGame.ts';

/** The lower part of the pause screen: its note, the switches, and the ways to leave the game. */
export function PauseOptions({ setup }: { setup: Setup }): ReactNode {
  const { gameOptions: text } = useMessages();
  const { send } = useGameActions();
  return (
    <>
      <p className="muted">{text.pausedNote}</p>
      <InputSwitches />
      {setup.mode.kind === 'practice' ? (
        <Button onClick={() => send({ type: 'finish' })}>{text.finish}</Button>
      ) : (
        // A question asked about one game must not end another, which a second tab has started.
        <Quit key={setup.startedAt} />
      )}
      <TodaysPuzzle look="quiet" />
    </>
  );
}

function Quit(): ReactNode {
  const { gameOptions: text } = useMessages();
  const { leave } = useGameActions();
  const [isAsking, setIsAsking] = useState(false);

  return (
    <>
      <Button onClick={() => setIsAsking(true)}>{text.quit}</Button>
      {isAsking && (
        <ConfirmDialog
          title={text.quit}
          action={text.quitAnyway}
          onConfirm={leave}
          onClose={() => setIsAsking(false)}
        >
          {text.quitWarning}
        </ConfirmDialog>
      )}
    </>
  );
}
