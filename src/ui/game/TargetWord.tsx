import { useDeferredValue, type ReactNode } from 'react';
import { FIND_REWARD, MISS_COST, type Move } from '../../domain/game/life.ts';
import { isTimed } from '../../domain/game/setup.ts';
import { Icon } from '../controls/Icon.tsx';
import { useMessages } from '../services.ts';
import styles from './TargetWord.module.css';
import { useGame, useWordLanguage } from './useGame.ts';

/** The word to find, which also answers each find and miss. */
export function TargetWord({ hidden }: { hidden: boolean }): ReactNode {
  const word = useGame((game) => game.board.word) ?? [];
  const language = useWordLanguage();
  const misses = useGame((game) => game.moves.length - game.life.words);
  const missed = useGame((game) => game.verdict && game.verdict !== 'find');
  // Deferred, so that the next board does not wait for the flash.
  const move = useDeferredValue(useGame((game) => game.verdict && game.moves.at(-1)));

  if (hidden) return <div className={styles.line} />;
  return (
    // A new key plays an animation again.
    <div className={styles.line}>
      <p
        key={misses}
        data-testid="target-word"
        className={missed ? styles.shaken : styles.word}
        style={{ fontSize: `min(2.5rem, var(--board) * ${1.15 / word.length})` }}
        lang={language}
        translate="no"
      >
        {word.join('')}
      </p>
      {move && <Flash key={`at ${move.at}`} kind={move.kind} />}
    </div>
  );
}

function Flash({ kind }: Pick<Move, 'kind'>): ReactNode {
  const { format } = useMessages();
  const timed = useGame((game) => isTimed(game.setup));
  const found = kind === 'find';
  return (
    <p className={found ? styles.gain : styles.loss} aria-hidden>
      {timed ? (
        format.signed(found ? FIND_REWARD : -MISS_COST)
      ) : (
        <Icon name={found ? 'check' : 'close'} />
      )}
    </p>
  );
}
