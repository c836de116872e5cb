import { useState, type ReactNode } from 'react';
import { isTimed } from '../../domain/game/modes.ts';
import type { Setup } from '../../domain/game/setup.ts';
import { Button } from '../controls/Button.tsx';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { focusOnArrival } from '../controls/focus.ts';
import { Poster } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import { InputSwitches } from './InputSwitches.tsx';
import styles from './PauseScreen.module.css';
import { LifeBar } from './play/LifeBar.tsx';
import { WordsFound } from './play/WordsFound.tsx';
import { TodaysPuzzle } from './TodaysPuzzle.tsx';
import { useCabinet } from './useCabinet.ts';
import { useGameActions } from './useGame.ts';

export function PauseScreen({ setup }: { setup: Setup }): ReactNode {
  const { game: text } = useMessages();
  const store = useServices().game;
  const { send } = store.getState();
  useCabinet();

  return (
    <Poster title={text.paused}>
      <Button ref={focusOnArrival} look="hero" icon="play" onClick={() => send({ type: 'resume' })}>
        {text.resume}
      </Button>
      <div className={styles.state}>
        <WordsFound store={store} />
        {isTimed(setup) && <LifeBar store={store} />}
      </div>
      <PauseOptions setup={setup} />
    </Poster>
  );
}

/** The lower part of the pause screen: its note, the switches, and the ways to leave the game. */
function PauseOptions({ setup }: { setup: Setup }): ReactNode {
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
