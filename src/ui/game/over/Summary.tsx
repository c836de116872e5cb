import type { ReactNode } from 'react';
import type { Game } from '../../../domain/game/game.ts';
import { isTimed } from '../../../domain/game/modes.ts';
import { Button } from '../../controls/Button.tsx';
import { focusOnArrival } from '../../controls/focus.ts';
import { Pair } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';
import { TodaysPuzzle } from '../TodaysPuzzle.tsx';
import { useGameActions } from '../useGame.ts';
import styles from './GameOver.module.css';

interface Props {
  readonly title: string;
  readonly game: Game;
  readonly children?: ReactNode;
}

/** How many words were found, and the buttons to play again or leave. */
export function Summary({ title, game: { setup, life }, children }: Props): ReactNode {
  const { format, gameOver: text } = useMessages();
  const { start, leave } = useGameActions();
  const again = isTimed(setup) ? ({ kind: 'classic' } as const) : setup.mode;

  return (
    <section className={styles.summary}>
      {/* The focus starts here, not on a button that a last key press would set off. */}
      <h1
        ref={focusOnArrival}
        tabIndex={-1}
        className={styles.title}
        aria-describedby="final-count"
      >
        {title}
      </h1>
      <p id="final-count" className={styles.count}>
        <b data-testid="words-found">{format.bare(life.words)}</b> {text.wordsFound(life.words)}
      </p>
      {children}
      <Button
        look="hero"
        icon="play"
        aria-describedby="next-game"
        onClick={() => void start(again, setup.source)}
      >
        {text.playAgain}
      </Button>
      <p id="next-game" className="muted">
        {again.kind !== setup.mode.kind && text.nextIsClassic}
      </p>
      <Pair>
        <Button look="quiet" icon="back" changesOnPress onClick={leave}>
          {text.back}
        </Button>
        <TodaysPuzzle look="quiet" />
      </Pair>
    </section>
  );
}
