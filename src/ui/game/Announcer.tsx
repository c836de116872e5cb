import { useEffect, useState, type ReactNode } from 'react';
import { lifeLevel, type Game } from '../../domain/game/game.ts';
import { columnOf, rowOf } from '../../domain/game/grid.ts';
import type { Messages } from '../../i18n/messages.ts';
import { onCue } from '../../state/cues.ts';
import { useMessages, useServices } from '../services.ts';
import { useGame } from './useGame.ts';

type Spoken = Messages['game']['spoken'];

/** A live region is heard only when it changes, so the first words come a moment after it. */
const FIRST_WORDS_AFTER_MS = 100;

/** What a screen reader hears beyond the focused cell: the word, finds, misses, hints, low life. */
export function Announcer(): ReactNode {
  const { spoken } = useMessages().game;
  const { game: store } = useServices();
  const isRunning = useGame((game) => game.phase === 'running');
  const [news, setNews] = useState({ text: '', count: 0 });

  useEffect(() => {
    if (!isRunning) return undefined;
    const say = (text: string): void => setNews(({ count }) => ({ text, count: count + 1 }));

    const opening = setTimeout(() => {
      const { game } = store.getState();
      if (game && !game.verdict) say(spoken.word(wordOf(game)));
    }, FIRST_WORDS_AFTER_MS);
    const stopCues = onCue(store, (cue, game) => {
      if (cue === 'find') say(spoken.find(game.life.words, wordOf(game)));
      if (cue === 'miss') say(spoken.miss(Math.ceil(lifeLevel(game))));
      if (cue === 'low') say(spoken.low);
    });
    const stopHints = store.subscribe(({ game }, before) => {
      if (game && game.hinted > (before.game?.hinted ?? 0)) say(hintOf(game, spoken));
    });

    return () => {
      clearTimeout(opening);
      stopCues();
      stopHints();
      say('');
    };
  }, [store, spoken, isRunning]);

  return (
    <div aria-live="polite" className="visually-hidden">
      {/* A new element each time, so that the same words twice are heard twice. */}
      <p key={news.count}>{news.text}</p>
    </div>
  );
}

/** In lower case, which speech reads as a word and not as initials. */
function wordOf(game: Game): string {
  return game.board.word.join('').toLowerCase();
}

function hintOf({ board, hinted }: Game, spoken: Spoken): string {
  const cell = board.path[hinted - 1] ?? 0;
  return spoken.hint(board.letters[cell] ?? '', rowOf(cell) + 1, columnOf(cell) + 1);
}
