import { createStore, type StoreApi } from 'zustand/vanilla';
import { makeDeck, type Deck, type WordList, type WordSource } from '../../domain/game/deck.ts';
import { advance, newGame, type Game, type GameEvent } from '../../domain/game/game.ts';
import { resultOf, type GameResult } from '../../domain/game/results.ts';
import {
  fromSavedGame,
  GAME_FORMAT,
  hasExpired,
  toSavedGame,
} from '../../domain/game/savedGame.ts';
import { gameId, type Mode, type Setup } from '../../domain/game/setup.ts';
import { listsFor } from '../../words/lists.ts';
import type { Platform } from '../ports.ts';
import type { LocalStore } from '../storage/localStore.ts';
import { tickWhileRunning, type PlayState } from './play.ts';
import type { ResultsStore } from './results.ts';

/** The solo game. `game` is null on the start screen. */
export interface GameState extends PlayState {
  readonly wordsFailed: boolean;
  /** Fetches a word list ahead, so that Start need not wait. Answers whether it arrived. */
  readonly prepare: (source: WordSource) => Promise<boolean>;
  /** Only a game from a link brings its own seed. */
  readonly start: (mode: Mode, source: WordSource, seed?: number) => Promise<void>;
  /** Shows the saved game, paused or finished, in place of this tab's. */
  readonly restore: () => Promise<void>;
  /** Shows the last screen of an earlier game again, with its link and its points. */
  readonly reopen: (result: GameResult) => Promise<void>;
  readonly leave: () => void;
}

export type GameStore = StoreApi<GameState>;

export function hasUnfinishedGame({ game }: PlayState): boolean {
  return game !== null && game.phase !== 'over';
}

/**
 * The saved game is the only one, and every tab shows it. A tab saves only over what it has seen.
 * If another tab saved in between, this one pauses and shows that game instead.
 */
export function createGameStore(
  { clock, newSeed }: Platform,
  localStore: LocalStore,
  results: ResultsStore,
): GameStore {
  const { load, save, rawText, onChange } = localStore.getState();
  const tab = newSeed();
  /** The saved game's text when this tab last read or wrote it. */
  let seenText = '';
  /** The monotonic clock's reading at which play time would have been zero. */
  let origin = 0;
  /** Play time is in whole milliseconds, as in a link, so that a replay gives exactly the same game. */
  const playTime = (): number => Math.round(clock.monotonic() - origin);

  function savedText(): string {
    try {
      return rawText(GAME_FORMAT.key);
    } catch {
      // Blocked storage is reported by `save`, and the game is played without it.
      return '';
    }
  }

  async function fetchLists(source: WordSource): Promise<WordList[] | undefined> {
    const lists = await listsFor(source).catch(() => undefined);
    store.setState({ wordsFailed: !lists });
    return lists;
  }

  async function deckFor(setup: Setup): Promise<Deck | undefined> {
    const { game } = store.getState();
    if (game && gameId(game.setup) === gameId(setup)) return game.deck;
    const lists = await fetchLists(setup.source);
    return lists && makeDeck(setup.source, lists);
  }

  function recordIfOver(game: Game | null): void {
    const result = game?.phase === 'over' && resultOf(game);
    if (result) void results.getState().record(result);
  }

  async function restore(): Promise<void> {
    const text = savedText();
    const saved = load(GAME_FORMAT);
    const deck = saved && (await deckFor(saved.setup));
    // While the words were fetched, a newer game may have been saved. Without them, none is shown.
    if (text !== savedText() || (saved && !deck)) return;

    const game = saved && deck ? fromSavedGame(saved, deck) : null;
    seenText = text;
    store.setState({ game: saved && hasExpired(saved, clock.now()) ? null : game });
    recordIfOver(game);
  }

  function followOtherTab(): void {
    const { game } = store.getState();
    if (game) store.setState({ game: advance(game, { type: 'pause' }, game.time) });
    void restore();
  }

  function commit(game: Game | null): void {
    if (savedText() !== seenText) return followOtherTab();
    save(GAME_FORMAT, game && toSavedGame(game, clock.now(), tab));
    seenText = savedText();
    store.setState({ game });
    recordIfOver(game);
  }

  function send(event: GameEvent): void {
    const { game } = store.getState();
    if (!game) return;
    if (game.phase === 'paused') origin = clock.monotonic() - game.time;
    const next = advance(game, event, playTime());
    if (isWorthSaving(game, next)) commit(next);
    else store.setState({ game: next });
  }

  const store = createStore<GameState>((_, get) => ({
    game: null,
    wordsFailed: false,
    prepare: async (source) => (await fetchLists(source)) !== undefined,
    async start(mode, source, seed = newSeed()) {
      const setup = { mode, source, seed, startedAt: clock.now() };
      const deck = await deckFor(setup);
      // A double click asks twice, and its first half has started the game by now.
      if (!deck || get().game?.phase === 'running') return;
      origin = clock.monotonic();
      commit(newGame(setup, deck));
    },
    send,
    restore,
    async reopen({ game, time }) {
      const deck = game && (await deckFor(game.setup));
      if (!game || !deck || hasUnfinishedGame(get())) return;
      commit(fromSavedGame({ ...game, time: time ?? 0, isOver: true }, deck));
    },
    leave: () => commit(null),
  }));

  onChange(GAME_FORMAT, () => savedText() !== seenText && followOtherTab());
  // Discarding a damaged save changes the text too, and is no other tab's doing.
  localStore.subscribe((now, before) => {
    const wasDamaged = before.problems.get(GAME_FORMAT.key) === 'unreadable';
    if (wasDamaged && !now.problems.has(GAME_FORMAT.key)) seenText = savedText();
  });
  tickWhileRunning(store, clock, playTime);
  return store;
}

/** A game is saved at each move and change of phase, and once a second in case the browser dies. */
function isWorthSaving(before: Game, after: Game): boolean {
  return (
    before.phase !== after.phase ||
    before.moves !== after.moves ||
    Math.floor(before.time / 1000) !== Math.floor(after.time / 1000)
  );
}
