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

export function PauseScreen({ setup }: { setup: Setup }): ReactNode {
  const { game, gameOptions: text } = useMessages();
  const store = useServices().game;
  const { send, leave } = store.getState();
  const [isAsking, setIsAsking] = useState(false);
  useCabinet();

  return (
    <Poster title={game.paused}>
      <Button ref={focusOnArrival} look="hero" icon="play" onClick={() => send({ type: 'resume' })}>
        {game.resume}
      </Button>
      <div className={styles.state}>
        <WordsFound store={store} />
        {isTimed(setup) && <LifeBar store={store} />}
      </div>
      <p className="muted">{text.pausedNote}</p>
      <InputSwitches />
      {setup.mode.kind === 'practice' ? (
        <Button onClick={() => send({ type: 'finish' })}>{text.finish}</Button>
      ) : (
        <Button onClick={() => setIsAsking(true)}>{text.quit}</Button>
      )}
      <TodaysPuzzle look="quiet" />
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
    </Poster>
  );
}
