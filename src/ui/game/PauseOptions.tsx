import { useState, type ReactNode } from 'react';
import type { Setup } from '../../domain/game/setup.ts';
import { Button } from '../controls/Button.tsx';
import { focusOnArrival } from '../controls/focus.ts';
import { ignorePointerBriefly } from '../controls/ignorePointerBriefly.ts';
import { Row } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import { InputSwitches } from './InputSwitches.tsx';
import { TodaysPuzzle } from './TodaysPuzzle.tsx';
import { useGameActions } from './useGame.ts';

/** The lower part of the pause screen: its note, the switches, and the ways to leave the game. */
export default function PauseOptions({ setup }: { setup: Setup }): ReactNode {
  const { gameOptions: text } = useMessages('gameOptions');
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
  const { gameOptions: text, shell } = useMessages('gameOptions');
  const { leave } = useGameActions();
  const [isAsking, setIsAsking] = useState(false);

  function ask(): void {
    ignorePointerBriefly();
    setIsAsking(true);
  }

  function quit(): void {
    ignorePointerBriefly();
    leave();
  }

  if (!isAsking) return <Button onClick={ask}>{text.quit}</Button>;
  return (
    <>
      <p role="alert">{text.quitWarning}</p>
      <Row>
        <Button ref={focusOnArrival} onClick={() => setIsAsking(false)}>
          {shell.cancel}
        </Button>
        <Button icon="trash" onClick={quit}>
          {text.quitAnyway}
        </Button>
      </Row>
    </>
  );
}
