import { useDeferredValue, type ReactNode } from 'react';
import { MEDAL_WORDS, medalAt, nextMedal } from '../../../domain/game/medals.ts';
import { isLesson, isTimed } from '../../../domain/game/modes.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import { useMessages } from '../../services.ts';
import { MedalIcon } from '../MedalIcon.tsx';
import { useGame } from '../useGame.ts';
import styles from './WordsFound.module.css';

/** "3 Found" with the next medal, or in a lesson "3 of 12". */
export function WordsFound({ store }: { store: PlayStore }): ReactNode {
  const { game: text } = useMessages();
  const words = useGame(store, (game) => game.life.words) ?? 0;
  const hasMedals = useGame(store, (game) => isTimed(game.setup));
  const total = useGame(store, ({ setup, deck }) => isLesson(setup) && deck.words.length);
  // Deferred, so that the next grid does not wait for it.
  const counted = useDeferredValue(words);
  return (
    <Count words={words} label={total ? text.outOf(total) : text.found}>
      {hasMedals && <NextMedal words={counted} />}
    </Count>
  );
}

export function Count(props: { words: number; label: string; children?: ReactNode }): ReactNode {
  const { format } = useMessages();
  return (
    <p className={styles.count}>
      <b data-testid="words-found">{format.bare(props.words)}</b>{' '}
      <span>
        {props.label} {props.children}
      </span>
    </p>
  );
}

/** How many more words the next medal takes. Just after a medal is won, it cheers that one instead. */
function NextMedal({ words }: { words: number }): ReactNode {
  const { game: text } = useMessages();
  const next = medalAt(words) ? undefined : nextMedal(words);
  const medal = next ?? medalAt(words) ?? 'gold';
  return (
    <span className={next ? styles.next : styles.won}>
      <MedalIcon medal={medal} />
      {next ? text.moreFor[next](MEDAL_WORDS[next] - words) : `${text.medals[medal]}!`}
    </span>
  );
}
