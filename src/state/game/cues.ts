import { lifeLevel, type Game } from '../../domain/game/game.ts';
import { LOW_LIFE } from '../../domain/game/life.ts';
import type { GameStore } from './game.ts';
import type { Cue, Stop } from '../ports.ts';

/** Life must climb back to here before another warning, or every late find would set one off. */
const RECOVERED_LIFE = 50;

/** Calls back at the moments that deserve a sound or a spoken word. */
export function onCue(store: GameStore, listener: (cue: Cue, game: Game) => void): Stop {
  let warned = false;

  return store.subscribe(({ game }, { game: before }) => {
    if (!game || before?.phase !== 'running') return;
    if (game.phase === 'over') return listener('over', game);
    if (game.moves !== before.moves) {
      return listener(game.verdict === 'find' ? 'find' : 'miss', game);
    }

    const level = lifeLevel(game);
    if (level > RECOVERED_LIFE) warned = false;
    if (level <= LOW_LIFE && !warned) {
      warned = true;
      listener('low', game);
    }
  });
}
