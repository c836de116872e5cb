import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { wholeLife, type Game } from '../../../domain/game/game.ts';
import { columnOf, rowOf } from '../../../domain/game/grid.ts';
import { medalAt } from '../../../domain/game/medals.ts';
import { isTimed } from '../../../domain/game/modes.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { onCue } from '../../../state/game/cues.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import type { Cue } from '../../../state/ports.ts';
import { useMessages } from '../../services.ts';

interface News {
  readonly topic: Cue | 'word' | 'hint';
  readonly game: Game;
  readonly count: number;
}

/** A live region is heard only when it changes, so the first words come a moment after it. */
const FIRST_WORDS_AFTER_MS = 100;

/** What a screen reader hears beyond the focused cell: the word, finds, misses, hints, low life. */
export function Announcer({ store }: { store: PlayStore }): ReactNode {
  const { game: text } = useMessages();
  const [news, setNews] = useState<News>();

  useEffect(() => {
    // A transition, so that the next grid does not wait for it.
    const say = (topic: News['topic'], game: Game): void =>
      startTransition(() => setNews((last) => ({ topic, game, count: (last?.count ?? 0) + 1 })));

    const opening = setTimeout(() => {
      const { game } = store.getState();
      if (game && !game.verdict) say('word', game);
    }, FIRST_WORDS_AFTER_MS);
    const stopCues = onCue(store, say);
    const stopHints = store.subscribe(({ game }, before) => {
      if (game && game.hinted > (before.game?.hinted ?? 0)) say('hint', game);
    });

    return () => {
      clearTimeout(opening);
      stopCues();
      stopHints();
    };
  }, [store]);

  return (
    <div aria-live="polite" className="visually-hidden">
      {/* A new element each time, so that the same words twice are heard twice. */}
      {news && <p key={news.count}>{wordingOf(news, text)}</p>}
    </div>
  );
}

function wordingOf({ topic, game }: News, text: Messages['game']): string {
  const { spoken } = text;
  const { grid, life, hinted } = game;
  // In lower case, which speech reads as a word and not as initials.
  const word = grid.clue ? spoken.clue(grid.clue, grid.word.length) : grid.shown.toLowerCase();
  const medal = medalAt(life.words);
  switch (topic) {
    case 'word':
      return spoken.word(word);
    case 'find':
      return spoken.find(life.words, word);
    case 'medal':
      return `${medal ? text.medals[medal] : ''}! ${spoken.find(life.words, word)}`;
    case 'miss':
      return isTimed(game.setup) ? `${spoken.miss} ${spoken.life(wholeLife(game))}` : spoken.miss;
    case 'low':
      return spoken.low;
    case 'hint': {
      const cell = grid.path[hinted - 1] ?? 0;
      return spoken.hint(grid.letters[cell] ?? '', rowOf(cell) + 1, columnOf(cell) + 1);
    }
    case 'over':
    case 'done':
      // The game-over screen takes the focus, and speaks for itself.
      return '';
  }
}
