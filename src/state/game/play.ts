import type { StoreApi } from 'zustand/vanilla';
import { wholeLife, type Game, type GameEvent } from '../../domain/game/game.ts';
import type { TraceEvent, Tracing } from '../../domain/game/tracing.ts';
import type { Clock, Stop } from '../ports.ts';

/** All that the play screen needs of a store, whoever keeps the game and its time. */
export interface PlayState {
  readonly game: Game | null;
  readonly send: (event: GameEvent) => void;
}

export type PlayStore = Omit<StoreApi<PlayState>, 'setState'>;

interface TracingState {
  readonly game: Tracing | null;
  readonly send: (event: TraceEvent) => void;
}

/** All that the letter grid needs of a store. A game's has it, and so has a puzzle's. */
export interface TracingStore {
  readonly getState: () => TracingState;
  readonly subscribe: (listener: (state: TracingState) => void) => Stop;
}

/** That is every other frame at 60 Hz. Even late in a game, the bar moves only a pixel or two a tick. */
const TICK_EVERY_MS = 28;

/** This long after a move its grid is on screen, so a frame has time to deal the next one. */
const QUIET_AFTER_MS = 300;

/** Sends the store ticks for as long as its game runs, and asks for no frames otherwise. */
export function tickWhileRunning(store: PlayStore, clock: Clock, playTime: () => number): void {
  let stopFrames: Stop | undefined;

  function onFrame(): void {
    const { game, send } = store.getState();
    if (!game || !isTickDue(game, playTime())) return;
    const isQuiet = game.time - (game.moves.at(-1)?.at ?? 0) > QUIET_AFTER_MS;
    send({ type: isQuiet && !game.upcoming ? 'deal-ahead' : 'tick' });
  }

  store.subscribe(({ game }) => {
    if (game?.phase === 'running') {
      stopFrames ??= clock.everyFrame(onFrame);
    } else {
      stopFrames?.();
      stopFrames = undefined;
    }
  });
}

function isTickDue(game: Game, time: number): boolean {
  return time - game.time >= TICK_EVERY_MS || wholeLife(game, time) !== wholeLife(game);
}
