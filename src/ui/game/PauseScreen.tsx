import { useState, type ReactNode } from 'react';
import { isTimed } from '../../domain/game/setup.ts';
import { Button } from '../controls/Button.tsx';
import { focusOnArrival } from '../controls/focus.ts';
import { ignorePointerBriefly } from '../controls/ignorePointerBriefly.ts';
import { Poster, Row } from '../controls/Layout.tsx';
import { useMessages, useServices } from '../services.ts';
import { InputSwitches } from './InputSwitches.tsx';
import styles from './PauseScreen.module.css';
import { LifeBar } from './play/LifeBar.tsx';
import { WordsFound } from './play/WordsFound.tsx';
import { TodaysPuzzle } from './TodaysPuzzle.tsx';
import { useCabinet } from './useCabinet.ts';
import { useGame, useGameActions } from './useGame.ts';

export default function PauseScreen(): ReactNode {
  const { gameOptions: text } = useMessages('gameOptions');
  const store = useServices().game;
  const { send } = useGameActions();
  const setup = useGame(store, (game) => game.setup);
  useCabinet();
  if (!setup) return null;

  return (
    <Poster title={text.paused}>
      <Button ref={focusOnArrival} look="hero" icon="play" onClick={() => send({ type: 'resume' })}>
        {text.resume}
      </Button>
      <div className={styles.state}>
        <WordsFound store={store} />
        {isTimed(setup) && <LifeBar store={store} />}
        <p className="muted">{text.pausedNote}</p>
      </div>
      <InputSwitches />
      {setup.mode.kind === 'practice' ? (
        <Button onClick={() => send({ type: 'finish' })}>{text.finish}</Button>
      ) : (
        // A question asked about one game must not end another, which a second tab has started.
        <Quit key={setup.startedAt} />
      )}
      <TodaysPuzzle look="quiet" />
    </Poster>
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
