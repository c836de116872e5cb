import type { ReactNode } from 'react';
import { FIND_REWARD, MISS_COST } from '../../domain/game/life.ts';
import { isTimed } from '../../domain/game/setup.ts';
import { Icon } from '../controls/Icon.tsx';
import { useMessages } from '../services.ts';
import styles from './TargetWord.module.css';
import { useGame } from './useGame.ts';

/** The word to find, which also answers each find and miss. */
export function TargetWord({ hidden }: { hidden: boolean }): ReactNode {
  const { format } = useMessages();
  const word = useGame((game) => game.board.word) ?? [];
  const list = useGame((game) => game.setup.source.list);
  const timed = useGame((game) => isTimed(game.setup));
  const verdict = useGame((game) => game.verdict);
  const moves = useGame((game) => game.moves.length);
  const found = verdict === 'find';

  if (hidden) return <div className={styles.line} />;
  return (
    // A new key for each move plays the animations again.
    <div key={moves} className={styles.line}>
      <p
        data-testid="target-word"
        className={verdict && !found ? styles.shaken : styles.word}
        style={{ fontSize: `min(2.5rem, var(--board) * ${1.15 / word.length})` }}
        lang={list === 'own' ? undefined : list}
        translate="no"
      >
        {word.join('')}
      </p>
      {verdict && (
        <p className={found ? styles.gain : styles.loss} aria-hidden>
          {timed ? (
            format.signed(found ? FIND_REWARD : -MISS_COST)
          ) : (
            <Icon name={found ? 'check' : 'close'} />
          )}
        </p>
      )}
    </div>
  );
}
