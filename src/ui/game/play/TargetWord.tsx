import { useDeferredValue, type ReactNode } from 'react';
import type { Game } from '../../../domain/game/game.ts';
import { WORD_GAP } from '../../../domain/game/letters.ts';
import { FIND_REWARD, MISS_COST } from '../../../domain/game/life.ts';
import { isTimed } from '../../../domain/game/setup.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import { Icon } from '../../controls/Icon.tsx';
import { useMessages } from '../../services.ts';
import { useGame, useWordLanguage } from '../useGame.ts';
import styles from './TargetWord.module.css';

/** The word to find, which also answers each find and miss. */
export function TargetWord({ store }: { store: PlayStore }): ReactNode {
  const grid = useGame(store, (game) => game.grid);
  const language = useWordLanguage(store);
  const isCovered = useGame(store, coversWord);
  const miss = useGame(store, ({ verdict }) => verdict?.kind === 'miss' && verdict.move + 1);
  if (!grid) return null;

  const { word, shown } = grid;
  const width = word.length + shown.split(WORD_GAP).length - 1;
  return (
    <div className={styles.line}>
      {/* A new key plays an animation again. */}
      <p
        key={miss || 0}
        data-testid="target-word"
        className={miss ? styles.shaken : styles.word}
        style={{ fontSize: `min(2.5rem, 44px, var(--word-width) * ${1.15 / width})` }}
        lang={language}
        translate="no"
      >
        {isCovered ? '•'.repeat(word.length) : shown}
      </p>
      <Flash store={store} />
    </div>
  );
}

function coversWord({ setup: { mode }, selection }: Game): boolean {
  return mode.kind === 'lesson' && mode.cover && selection.length > 0;
}

function Flash({ store }: { store: PlayStore }): ReactNode {
  const { format } = useMessages();
  const timed = useGame(store, (game) => isTimed(game.setup));
  // Deferred, so that the next grid does not wait for it.
  const verdict = useDeferredValue(useGame(store, (game) => game.verdict));
  if (!verdict) return null;

  const found = verdict.kind === 'find';
  return (
    <p key={verdict.move} className={found ? styles.gain : styles.loss} aria-hidden>
      {timed ? (
        format.signed(found ? FIND_REWARD : -MISS_COST)
      ) : (
        <Icon name={found ? 'check' : 'close'} />
      )}
    </p>
  );
}
