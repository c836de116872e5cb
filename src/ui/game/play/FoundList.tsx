import { memo, useDeferredValue, type ReactNode } from 'react';
import { shownWord, type Deck } from '../../../domain/game/deck.ts';
import { MEDAL_WORDS, medalAt } from '../../../domain/game/medals.ts';
import { isLesson, isTimed } from '../../../domain/game/modes.ts';
import type { Setup } from '../../../domain/game/setup.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import { useMessages } from '../../services.ts';
import { MedalIcon } from '../MedalIcon.tsx';
import { useGame } from '../useGame.ts';
import styles from './FoundList.module.css';

/** The slots reach as far as the gold medal. After that the list moves up a row at a time. */
const SLOTS = MEDAL_WORDS.gold;
const SLOTS_PER_ROW = 4;

/** The words found so far, and empty slots that show the way to the medals. */
export function FoundList({ store }: { store: PlayStore }): ReactNode {
  const { game: text } = useMessages();
  const setup = useGame(store, (game) => game.setup);
  const deck = useGame(store, (game) => game.deck);
  // Deferred, so that the next grid does not wait for it.
  const found = useDeferredValue(useGame(store, (game) => game.life.words) ?? 0);
  if (!setup || !deck) return null;

  const total = isLesson(setup) ? deck.words.length : Infinity;
  const first = Math.max(0, Math.ceil((found - SLOTS) / SLOTS_PER_ROW) * SLOTS_PER_ROW);
  const indexes = Array.from({ length: Math.min(SLOTS, total - first) }, (_, slot) => first + slot);
  return (
    <ol className={styles.list} aria-label={text.found} translate="no">
      {indexes.map((index) => (
        <Slot key={index} setup={setup} deck={deck} index={index} isFound={index < found} />
      ))}
    </ol>
  );
}

interface SlotProps {
  readonly setup: Setup;
  readonly deck: Deck;
  readonly index: number;
  readonly isFound: boolean;
}

const Slot = memo(function Slot({ setup, deck, index, isFound }: SlotProps): ReactNode {
  const medal = isTimed(setup) ? medalAt(index + 1) : undefined;
  if (!isFound) return <li aria-hidden>{medal && <MedalIcon medal={medal} />}</li>;

  const word = shownWord(deck, setup.seed, index);
  const style = {
    background: medal && `var(--${medal})`,
    fontSize: `min(1em, var(--slot-width) * ${1.2 / word.length})`,
  };
  return (
    <li>
      <span className={medal ? styles.medal : styles.word} style={style}>
        {word}
      </span>
    </li>
  );
});
