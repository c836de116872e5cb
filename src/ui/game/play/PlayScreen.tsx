import type { ReactNode } from 'react';
import { isLesson, isTimed } from '../../../domain/game/modes.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { firstClickOnly } from '../../controls/presses.ts';
import { useMessages, usePreferences } from '../../services.ts';
import { useCabinet } from '../useCabinet.ts';
import { useGame, useWordLanguage } from '../useGame.ts';
import { Announcer } from './Announcer.tsx';
import { FoundList } from './FoundList.tsx';
import { LetterGrid, Trail } from './LetterGrid.tsx';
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
  const setup = useGame(store, (game) => game.setup);
  useCabinet();
  if (!setup) return null;
  const hasClues = setup.source.list === 'own' && setup.source.clues?.some(Boolean);

  return (
    <div className={styles.screen}>
      <div className={styles.layout} data-clues={hasClues || undefined}>
        <h1 className="visually-hidden">{text.title}</h1>
        <WordsFound store={store} />
        <FoundList store={store} />
        <TargetWord store={store} />
        <div className={styles.bars}>
          {isTimed(setup) && <LifeBar store={store} />}
          {isLesson(setup) && <LessonBar store={store} />}
          {children && <div className={styles.others}>{children}</div>}
        </div>
        <GameGrid store={store} />

        <div className={styles.controls}>
          {!isTimed(setup) && (
            <Button icon="hint" onClick={() => store.getState().send({ type: 'hint' })}>
              <span>{text.hint}</span>
            </Button>
          )}
          {onPause && (
            <Button icon="pause" changesOnPress onClick={firstClickOnly(onPause)}>
              <span className={styles.pause}>{text.pause}</span>
            </Button>
          )}
          <SoundButton />
        </div>
        <Announcer store={store} />
      </div>
    </div>
  );
}

export function SoundButton(): ReactNode {
  const { game: text } = useMessages();
  const { sound, choose } = usePreferences();
  return (
    <IconButton
      icon={sound ? 'sound' : 'muted'}
      label={text.sound}
      aria-pressed={sound}
      onClick={firstClickOnly(() => choose({ sound: !sound }))}
    />
  );
}

function GameGrid({ store }: Pick<Props, 'store'>): ReactNode {
  const grid = useGame(store, (game) => game.grid);
  const hinted = useGame(store, (game) => game.hinted);
  const language = useWordLanguage(store);
  if (!grid) return null;
  const hints = grid.path.slice(0, hinted);
  return (
    <LetterGrid
      store={store}
      letters={grid.letters}
      language={language}
      hints={hints}
      hintCount={hints.length}
    >
      <LatestMiss store={store} />
    </LetterGrid>
  );
}

/** A find leaves no trail, since the letters that it ran through are gone. */
function LatestMiss({ store }: Pick<Props, 'store'>): ReactNode {
  const miss = useGame(store, ({ verdict }) => verdict?.kind === 'miss' && verdict);
  return miss && <Trail key={miss.move} path={miss.path} />;
}
