import { useRef, type ReactNode } from 'react';
import { isTimed } from '../../domain/game/setup.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { useMessages, usePreferences } from '../services.ts';
import { Announcer } from './Announcer.tsx';
import { LetterBoard } from './LetterBoard.tsx';
import { LifeBar, RivalBar } from './LifeBar.tsx';
import { PauseCard } from './PauseCard.tsx';
import styles from './PlayScreen.module.css';
import { TargetWord } from './TargetWord.tsx';
import { useGame, useGameActions } from './useGame.ts';

export function PlayScreen({ paused }: { paused: boolean }): ReactNode {
  const { game: text } = useMessages();
  const { sound, tapLetters, choose } = usePreferences();
  const { send } = useGameActions();
  const setup = useGame((game) => game.setup);
  const needsDragHint = useGame((game) => game.verdict === 'lone-cell') && !tapLetters;
  const echo = useRef<HTMLParagraphElement>(null);
  if (!setup) return null;

  return (
    <div className={styles.screen} data-mode={setup.mode.kind}>
      <h1 className="visually-hidden">{text.title}</h1>
      <WordsFound />

      <div className={styles.word}>
        <TargetWord hidden={paused} />
        <p ref={echo} className={styles.echo} aria-hidden translate="no" />
      </div>
      <div className={styles.bars}>
        {isTimed(setup) && <LifeBar />}
        {setup.mode.kind === 'challenge' && <RivalBar moves={setup.mode.rival} />}
      </div>
      <div className={styles.board}>
        {paused ? <PauseCard timed={isTimed(setup)} /> : <LetterBoard echo={echo} />}
      </div>

      {!paused && (
        <div className={styles.controls}>
          {!isTimed(setup) && (
            <Button icon="hint" onClick={() => send({ type: 'hint' })}>
              {text.hint}
            </Button>
          )}
          <Button icon="pause" onClick={() => send({ type: 'pause' })}>
            {text.pause}
          </Button>
          <IconButton
            icon={sound ? 'sound' : 'muted'}
            label={text.sound}
            aria-pressed={sound}
            onClick={() => choose({ sound: !sound })}
          />
        </div>
      )}
      <p className={styles.tip} role="status">
        {needsDragHint && text.dragHint}
      </p>
      <Announcer />
    </div>
  );
}

/** On its own, so that a find does not render the whole screen again. */
function WordsFound(): ReactNode {
  const { game: text, format } = useMessages();
  const words = useGame((game) => game.life.words) ?? 0;
  return (
    <p className={styles.found}>
      <b data-testid="words-found">{format.bare(words)}</b> {text.found}
    </p>
  );
}
