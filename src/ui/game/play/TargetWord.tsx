import { useDeferredValue, useEffect, useRef, type ReactNode } from 'react';
import type { DealtGrid } from '../../../domain/game/deck.ts';
import type { Game } from '../../../domain/game/game.ts';
import { cellsOf, WORD_GAP } from '../../../domain/game/letters.ts';
import { FIND_REWARD, MISS_COST } from '../../../domain/game/life.ts';
import { isTimed } from '../../../domain/game/modes.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import { Icon } from '../../controls/Icon.tsx';
import { useMessages } from '../../services.ts';
import { useGame, useWordLanguage } from '../useGame.ts';
import { paintWord } from './paint.ts';
import styles from './TargetWord.module.css';

/** The sign above the grid: the word to find or its clue. It also flashes at each find and miss. */
export function TargetWord({ store }: { store: PlayStore }): ReactNode {
  const { game: text } = useMessages();
  const grid = useGame(store, (game) => game.grid);
  const language = useWordLanguage(store);
  const isCovered = useGame(store, coversWord);
  const needsTip = useGame(store, followsLoneClick);
  const sign = useRef<HTMLDivElement>(null);

  useEffect(
    () => paintWord(store, [...(sign.current?.querySelectorAll('i') ?? [])]),
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a change in either draws new letters
    [store, grid, isCovered],
  );
  if (!grid) return null;

  const { word, shown, clue } = grid;
  return (
    <div ref={sign} className={styles.sign}>
      <p
        data-testid="target-word"
        className={clue ? styles.clue : styles.word}
        style={{ fontSize: sizeOf(grid) }}
        lang={language}
        dir="auto"
        translate="no"
      >
        {clue || (isCovered ? '•'.repeat(word.length) : spelled(shown))}
      </p>
      {clue && (
        <p className={styles.blanks} aria-hidden>
          {spelled(shown, '●')}
        </p>
      )}
      <p className={styles.tip} role="status">
        {needsTip && text.dragHint}
      </p>
      <Flash store={store} />
    </div>
  );
}

/** Each letter, or a blank for it, is an element of its own, so that it can be lit. */
function spelled(shown: string, blank?: string): ReactNode {
  return cellsOf(shown).map((letter, place) =>
    WORD_GAP.test(letter) ? letter : <i key={place}>{blank ?? letter}</i>,
  );
}

/** A word fills one line of the sign. A clue takes several, and is never smaller than the page's text. */
function sizeOf({ word, shown, clue }: DealtGrid): string {
  if (clue) {
    return `clamp(min(1rem, var(--sign) / 5.5), var(--word-width) * ${1.5 / clue.length}, 30px)`;
  }
  const width = word.length + shown.split(WORD_GAP).length - 1;
  return `min(2.5rem, 42px, var(--word-width) * ${1.05 / width})`;
}

function coversWord({ setup: { mode }, selection }: Game): boolean {
  return mode.kind === 'lesson' && mode.cover && selection.length > 0;
}

function followsLoneClick({ verdict, selection }: Game): boolean {
  return verdict?.path.length === 1 && selection.length === 0;
}

function Flash({ store }: { store: PlayStore }): ReactNode {
  const { format } = useMessages();
  const timed = useGame(store, (game) => isTimed(game.setup));
  // Deferred, so that the next grid does not wait for it.
  const verdict = useDeferredValue(useGame(store, (game) => game.verdict));
  if (!verdict) return null;

  const found = verdict.kind === 'find';
  return (
    // A new key plays the animation again.
    <p key={verdict.move} className={found ? styles.gain : styles.loss} aria-hidden>
      {timed ? (
        format.signed(found ? FIND_REWARD : -MISS_COST)
      ) : (
        <Icon name={found ? 'check' : 'close'} />
      )}
    </p>
  );
}
