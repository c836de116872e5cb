import { useRef, type ReactNode } from 'react';
import type { Game } from '../../../domain/game/game.ts';
import { isTimed } from '../../../domain/game/setup.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/firstClickOnly.ts';
import { ignorePointerBriefly } from '../../controls/ignorePointerBriefly.ts';
import { useMessages, usePreferences } from '../../services.ts';
import { useGame } from '../useGame.ts';
import { Announcer } from './Announcer.tsx';
import { LetterGrid } from './LetterGrid.tsx';
import { LessonBar, LifeBar } from './LifeBar.tsx';
import styles from './PlayScreen.module.css';
import { TargetWord } from './TargetWord.tsx';
import { WordsFound } from './WordsFound.tsx';

interface Props {
  readonly store: PlayStore;
  /** Without it there is no Pause button. */
  readonly onPause?: () => void;
  /** One line about other players, under the life bar. */
  readonly children?: ReactNode;
}

/** A running game. It fills the page's `main`, and never scrolls. */
export function PlayScreen({ store, onPause, children }: Props): ReactNode {
  const { game: text } = useMessages();
  const { sound, choose } = usePreferences();
  const setup = useGame(store, (game) => game.setup);
  const echo = useRef<HTMLParagraphElement>(null);
  if (!setup) return null;

  function pause(): void {
    ignorePointerBriefly();
    onPause?.();
  }

  return (
    <div className={styles.screen}>
      <div className={styles.layout}>
        <h1 className="visually-hidden">{text.title}</h1>
        <WordsFound store={store} className={styles.found} />
        <div className={styles.word}>
          <TargetWord store={store} />
          <p ref={echo} className={styles.echo} aria-hidden translate="no" />
          <DragTip store={store} />
        </div>
        <div className={styles.bars}>
          {isTimed(setup) && <LifeBar store={store} />}
          {setup.mode.kind === 'lesson' && <LessonBar store={store} />}
          {children && <div className={styles.others}>{children}</div>}
        </div>
        <LetterGrid store={store} echo={echo} />

        <div className={styles.controls}>
          {!isTimed(setup) && (
            <Button icon="hint" onClick={() => store.getState().send({ type: 'hint' })}>
              <span>{text.hint}</span>
            </Button>
          )}
          {onPause && (
            <Button icon="pause" onClick={firstClickOnly(pause)}>
              <span>{text.pause}</span>
            </Button>
          )}
          <IconButton
            icon={sound ? 'sound' : 'muted'}
            label={text.sound}
            aria-pressed={sound}
            onClick={firstClickOnly(() => choose({ sound: !sound }))}
          />
        </div>
        <Announcer store={store} />
      </div>
    </div>
  );
}

function DragTip({ store }: Pick<Props, 'store'>): ReactNode {
  const { game: text } = useMessages();
  const isNeeded = useGame(store, followsLoneClick);
  return (
    <p className={styles.tip} role="status">
      {isNeeded && text.dragHint}
    </p>
  );
}

function followsLoneClick({ verdict, selection }: Game): boolean {
  return verdict?.path.length === 1 && selection.length === 0;
}
