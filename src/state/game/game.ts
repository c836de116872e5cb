import { createStore, type StoreApi } from 'zustand/vanilla';
import { makeDeck, type WordList, type WordSource } from '../../domain/game/deck.ts';
import {
  advance,
  restoreGame,
  wholeLife,
  type Game,
  type GameEvent,
} from '../../domain/game/game.ts';
import { GAME_FORMAT, toSavedGame, type SavedGame } from '../../domain/game/savedGame.ts';
import { dailySeed, type Mode } from '../../domain/game/setup.ts';
import { listsFor } from '../../words/lists.ts';
import type { LocalStore } from '../storage/localStore.ts';
import type { Platform, Stop } from '../ports.ts';

export interface GameState {
  /** Null on the start screen. */
  readonly game: Game | null;
  readonly wordsFailed: boolean;
  /** Fetches a word list ahead, so that Start need not wait. Answers whether it arrived. */
  readonly prepare: (source: WordSource) => Promise<boolean>;
  /** Only a challenge brings its own seed. */
  readonly start: (mode: Mode, source: WordSource, seed?: number) => Promise<void>;
  readonly send: (event: GameEvent) => void;
  /** Brings back the saved game, paused. */
  readonly restore: () => Promise<void>;
  /** A finished game stays saved until its result is on record, so that a reload cannot lose it. */
  readonly forgetSaved: () => void;
  readonly leave: () => void;
}

export type GameStore = StoreApi<GameState>;

/** Every other frame at 60 Hz. Even late in a game the bar moves only a pixel or two in this time. */
const TICK_EVERY_MS = 28;

/** By now the latest board is on screen, and a frame has time to deal the next. */
const QUIET_AFTER_MS = 300;

export function createGameStore({ clock, newSeed }: Platform, localStore: LocalStore): GameStore {
  const { load, save } = localStore.getState();
  /** The monotonic clock's reading at which play time would have been zero. */
  let origin = 0;
  let stopFrames: Stop | undefined;
  /** In whole milliseconds, as in a link, so that a replay gives exactly the same game. */
  const playTime = (): number => Math.round(clock.monotonic() - origin);

  const store = createStore<GameState>((set, get) => {
    async function fetchLists(source: WordSource): Promise<WordList[] | undefined> {
      const lists = await listsFor(source).catch(() => undefined);
      set({ wordsFailed: !lists });
      return lists;
    }

    async function open({ setup, moves, time }: SavedGame): Promise<Game | null> {
      const lists = await fetchLists(setup.source);
      return lists ? restoreGame(setup, makeDeck(setup.source, lists), moves, time) : null;
    }

    function play(game: Game, event: GameEvent): void {
      if (game.phase === 'paused') origin = clock.monotonic() - game.time;
      const next = advance(game, event, playTime());
      set({ game: next });
      if (isWorthSaving(game, next)) save(GAME_FORMAT, toSavedGame(next));
    }

    return {
      game: null,
      wordsFailed: false,
      prepare: async (source) => (await fetchLists(source)) !== undefined,
      async start(mode, source, givenSeed) {
        const startedAt = clock.now();
        const seed =
          mode.kind === 'daily' ? dailySeed(startedAt, source) : (givenSeed ?? newSeed());
        const setup = { mode, source, seed, startedAt };
        const game = await open({ setup, moves: [], time: 0 });
        if (game) play(game, { type: 'resume' });
      },
      send(event) {
        const { game } = get();
        if (game) play(event.type === 'resume' ? caughtUp(game, load(GAME_FORMAT)) : game, event);
      },
      async restore() {
        const saved = load(GAME_FORMAT);
        set({ game: saved ? await open(saved) : null });
      },
      forgetSaved() {
        const isThisGame = load(GAME_FORMAT)?.setup.startedAt === get().game?.setup.startedAt;
        if (isThisGame) save(GAME_FORMAT, null);
      },
      leave() {
        get().forgetSaved();
        set({ game: null });
      },
    };
  });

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
  return store;
}

function isTickDue(game: Game, time: number): boolean {
  return time - game.time >= TICK_EVERY_MS || wholeLife(game, time) !== wholeLife(game);
}

/** Another tab may have played the same game further while this one stood paused. */
function caughtUp(game: Game, saved: SavedGame | undefined): Game {
  const isAhead = saved?.setup.startedAt === game.setup.startedAt && saved.time > game.time;
  return isAhead ? restoreGame(game.setup, game.deck, saved.moves, saved.time) : game;
}

/** Every move and change of phase, and once a second in case the browser dies without warning. */
function isWorthSaving(before: Game, after: Game): boolean {
  return (
    before.phase !== after.phase ||
    before.moves !== after.moves ||
    Math.floor(before.time / 1000) !== Math.floor(after.time / 1000)
  );
}
