import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { WordSource } from '../../domain/game/deck.ts';
import { toWord } from '../../domain/game/letters.ts';
import { Button } from '../controls/Button.tsx';
import { focusIfLost } from '../controls/focus.ts';
import { Stack } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';
import { BoardPicture } from './BoardPicture.tsx';
import { useGameActions } from './useGame.ts';
import styles from './Welcome.module.css';

interface Props {
  readonly title: string;
  readonly tagline: string;
  readonly source: WordSource;
  readonly onStart: () => void;
  /** The options, which come second. */
  readonly children: ReactNode;
}

const DEMO_COLUMNS = 4;
const DEMO_PATH = [4, 5, 1, 2];

/** The screen before a game: how to play, and one obvious Start. */
export function Welcome({ title, tagline, source, onStart, children }: Props): ReactNode {
  const { game: text } = useMessages();
  const wordsFailed = useStore(useServices().game, (state) => state.wordsFailed);
  const { prepare } = useGameActions();
  useEffect(() => void prepare(source), [prepare, source]);

  const word = toWord(text.demo.word);
  const filler = [...toWord(text.demo.filler)];
  const letters = Array.from(
    { length: word.length + filler.length },
    (_, cell) => word[DEMO_PATH.indexOf(cell)] ?? filler.shift() ?? '',
  );

  return (
    <div className={styles.welcome}>
      <section className={styles.hero}>
        <h1 ref={focusIfLost} tabIndex={-1}>
          {title}
        </h1>
        <p className={styles.tagline}>{tagline}</p>
        <div className={styles.lesson}>
          <BoardPicture letters={letters} path={DEMO_PATH} columns={DEMO_COLUMNS} />
          <ul>
            {text.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </div>
        <Button look="hero" icon="play" onClick={onStart}>
          {text.start}
        </Button>
        {wordsFailed && <Notice tone="bad">{text.wordsFailed}</Notice>}
      </section>
      <Stack>
        {children}
        <p className="muted">{text.keys}</p>
      </Stack>
    </div>
  );
}
