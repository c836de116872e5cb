import { lifeLevel, type Game } from '../../domain/game/game.ts';
import { LOW_LIFE } from '../../domain/game/life.ts';
import { medalAt } from '../../domain/game/medals.ts';
import { isTimed } from '../../domain/game/modes.ts';
import type { Cue, Speaker, Stop } from '../ports.ts';
import type { PreferencesStore } from '../settings/preferences.ts';
import type { PlayStore } from './play.ts';

/** Life must climb back to here before another warning, or every late find would set one off. */
const RECOVERED_LIFE = 50;

/** Calls back at the moments that deserve a sound or a spoken word. */
export function onCue(store: PlayStore, listener: (cue: Cue, game: Game) => void): Stop {
  let warned = false;

  return store.subscribe(({ game }, { game: before }) => {
    if (!game || before?.phase !== 'running') return;
    if (game.phase === 'over') return listener(isTimed(game.setup) ? 'over' : 'done', game);
    if (game.verdict && game.verdict !== before.verdict) {
      const { kind } = game.verdict;
      const winsMedal = kind === 'find' && isTimed(game.setup) && medalAt(game.life.words);
      return listener(winsMedal ? 'medal' : kind, game);
    }

    const level = lifeLevel(game);
    if (level > RECOVERED_LIFE) warned = false;
    if (level <= LOW_LIFE && !warned) {
      warned = true;
      listener('low', game);
    }
  });
}

/** Sounds the cues of a store's games, while the Sound switch is on. */
export function playSounds(
  store: PlayStore,
  speaker: Speaker,
  preferences: PreferencesStore,
): void {
  store.subscribe((now, before) => {
    const hasBegun = now.game?.phase === 'running' && before.game?.phase !== 'running';
    if (hasBegun && preferences.getState().sound) speaker.wake();
  });
  onCue(store, (cue) => {
    if (preferences.getState().sound) speaker.play(cue);
  });
}
