import type { ReactNode } from 'react';
import { isTimed, type Setup } from '../../domain/game/setup.ts';
import { Button } from '../controls/Button.tsx';
import { focusOnArrival } from '../controls/focus.ts';
import { Poster } from '../controls/Layout.tsx';
import { PauseOptions } from './PauseOptions.tsx';
import { useMessages, useServices } from '../services.ts';
import styles from './PauseScreen.module.css';
import { LifeBar } from './play/LifeBar.tsx';
import { WordsFound } from './play/WordsFound.tsx';
import { useCabinet } from './useCabinet.ts';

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
