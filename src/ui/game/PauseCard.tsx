import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { focusOnArrival } from '../controls/focus.ts';
import { useMessages } from '../services.ts';
import { InputSwitches } from './InputSwitches.tsx';
import styles from './PauseCard.module.css';
import { useGameActions } from './useGame.ts';

export function PauseCard({ timed }: { timed: boolean }): ReactNode {
  const { game: text } = useMessages();
  const { send, leave } = useGameActions();
  return (
    <section className={styles.card}>
      <h2>{text.paused}</h2>
      <p className="muted">{text.pausedNote}</p>
      <Button ref={focusOnArrival} look="hero" icon="play" onClick={() => send({ type: 'resume' })}>
        {text.resume}
      </Button>
      <InputSwitches />
      <Button onClick={timed ? leave : () => send({ type: 'finish' })}>
        {timed ? text.quit : text.finish}
      </Button>
    </section>
  );
}
