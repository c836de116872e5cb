import type { ReactNode } from 'react';
import type { PlayStore } from '../../../state/game/play.ts';
import { useMessages } from '../../services.ts';
import { useGame } from '../useGame.ts';

/** "3 Found", or in a lesson "3 of 12". */
export function WordsFound(props: { store: PlayStore; className: string | undefined }): ReactNode {
  const { game: text, format } = useMessages();
  const words = useGame(props.store, (game) => game.life.words) ?? 0;
  const total = useGame(
    props.store,
    ({ setup, deck }) => setup.mode.kind === 'lesson' && deck.words.length,
  );
  return (
    <p className={props.className}>
      <b data-testid="words-found">{format.bare(words)}</b> {total ? text.outOf(total) : text.found}
    </p>
  );
}
