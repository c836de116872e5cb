import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { WordSource } from '../../../domain/game/deck.ts';
import { lettersOf } from '../../../domain/game/letters.ts';
import { Button } from '../../controls/Button.tsx';
import { focusIfLost } from '../../controls/focus.ts';
import { Stack } from '../../controls/Layout.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages, useServices } from '../../services.ts';
import { KeyboardHelp } from '../KeyboardHelp.tsx';
import { useGameActions } from '../useGame.ts';
import styles from './Welcome.module.css';

const PATH = [4, 5, 1, 2];
const CELLS = 12;

interface Props {
  readonly title: string;
  readonly tagline: string;
  readonly source: WordSource;
  readonly isTimed: boolean;
  /** What must be read before Start is pressed. */
  readonly warning?: ReactNode;
  readonly onStart: () => void;
  /** What else can be played or chosen, which comes second. */
  readonly children: ReactNode;
}

/** The screen before a game: how to play, and one obvious Start. */
export function Welcome({
  title,
  tagline,
  source,
  isTimed,
  warning,
  onStart,
  children,
}: Props): ReactNode {
  const { game: text } = useMessages();
  const { prepare } = useGameActions();
  useEffect(() => void prepare(source), [prepare, source]);

  return (
    <div className={styles.welcome}>
      <section className={`always-dark ${styles.hero}`}>
        <h1 ref={focusIfLost} tabIndex={-1} className={styles.title}>
          {title}
        </h1>
        <p className={styles.tagline}>{tagline}</p>
        <div className={styles.howTo}>
          <Demo />
          <ul>
            <li>{text.rules.trace}</li>
            <li>{isTimed ? text.rules.timed : text.rules.untimed}</li>
          </ul>
        </div>
        {warning}
        <Button look="hero" icon="play" onClick={onStart}>
          {text.start}
        </Button>
        <WordsFailed />
      </section>
      <Stack>
        {children}
        <KeyboardHelp />
      </Stack>
    </div>
  );
}

/** Says why a press on Start did nothing. */
export function WordsFailed(): ReactNode {
  const { game: text } = useMessages();
  const hasFailed = useStore(useServices().game, (state) => state.wordsFailed);
  return hasFailed && <Notice tone="bad">{text.wordsFailed}</Notice>;
}

/** A tiny grid, on which a word lights up letter by letter. */
function Demo(): ReactNode {
  const { demo } = useMessages().game;
  const word = lettersOf(demo.word);
  const filler = [...lettersOf(demo.filler)];
  return (
    <div role="img" aria-label={demo.label} className={styles.demo}>
      {Array.from({ length: CELLS }, (_, cell) => {
        const step = PATH.indexOf(cell);
        if (step < 0) return <span key={cell}>{filler.shift()}</span>;
        return (
          <b key={cell} style={{ animationDelay: `${step * 0.3}s` }}>
            {word[step]}
          </b>
        );
      })}
    </div>
  );
}
