import { createStore, type StoreApi } from 'zustand/vanilla';
import { makeDeck } from '../../domain/game/deck.ts';
import { advance, restoreGame, type GameEvent } from '../../domain/game/game.ts';
import { problemOf } from '../../domain/result.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { SeatView } from '../../protocol/race.ts';
import { listsFor } from '../../words/lists.ts';
import { playSounds } from '../game/cues.ts';
import { tickWhileRunning, type PlayState } from '../game/play.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { createMoveSender, TRY_AGAIN_MS } from './moveSender.ts';

/** A guest's side of a race. `game` is paused during the countdown, and at no other time. */
interface RacerState extends PlayState {
  /** Undefined until the server has answered, and null while there is no race. */
  readonly seat: SeatView | null | undefined;
  readonly problem: HallProblem | undefined;
  /** Some moves did not count, and the game has gone back to before them. */
  readonly isSetBack: boolean;
  /** Follows the seat while the race's page is on screen. The server takes that as the racer's presence. */
  readonly watch: () => Stop;
  /** Takes a seat or changes its name. Resolves to whether the server took the request. */
  readonly join: (name: string) => Promise<boolean>;
  readonly leave: () => Promise<void>;
}

export type RacerStore = StoreApi<RacerState>;

/** The phone plays by itself on the server's clock, and never waits for the network. */
export function createRacerStore({ hall, platform, preferences }: Services): RacerStore {
  const { clock, speaker } = platform;
  const sender = createMoveSender(hall, platform, (isRefused) => {
    if (isRefused) store.setState({ isSetBack: true });
    void load();
  });
  /** The race whose game is on screen or being fetched. */
  let racing: string | undefined;
  let stopWaiting: Stop | undefined;

  const playTime = (): number =>
    Math.round(hall.now() - (store.getState().game?.setup.startedAt ?? 0));

  /** Shows the server's game, continued by any moves of this tab that have not been sent yet. */
  async function load(): Promise<void> {
    const wanted = racing;
    const answer = await hall.read({ view: 'race-game' });
    const held = answer.ok ? answer.value : undefined;
    const lists = held && (await listsFor(held.setup.source).catch(() => undefined));
    if (!wanted || racing !== wanted) return;
    if (!held || !lists || held.race !== wanted) {
      return void clock.after(TRY_AGAIN_MS, () => void load());
    }

    const { setup } = held;
    const moves = sender.resume(held.race, held.moves);
    store.setState({
      game: restoreGame(setup, makeDeck(setup.source, lists), moves, moves.at(-1)?.at ?? 0),
    });
    begin();
  }

  /** Starts the game once the countdown is over. */
  function begin(): void {
    stopWaiting?.();
    const left = -playTime();
    if (left > 0) stopWaiting = clock.after(left, begin);
    else play({ type: 'resume' });
    play({ type: 'tick' });
  }

  function play(event: GameEvent): void {
    const { game, seat } = store.getState();
    if (!game || game.phase === 'over') return;
    const isEnded = seat && (seat.endedAt !== null || seat.phase === 'final');
    const next = advance(game, isEnded ? { type: 'finish' } : event, playTime());
    const hasMoved = next.moves !== game.moves;
    store.setState(hasMoved ? { game: next, isSetBack: false } : { game: next });
    sender.follow(game, next);
  }

  function follow(seat: SeatView | null): void {
    const before = store.getState();
    const isStale =
      before.problem === 'offline' ||
      before.seat?.id !== seat?.id ||
      before.seat?.you.status !== seat?.you.status;
    store.setState({ seat, problem: isStale ? undefined : before.problem });

    const seated = seat?.you.status === 'seated' && seat.you;
    // The desk has renamed this player, so the phone must not offer the old name again.
    const was = before.seat?.you;
    if (seated && was?.status === 'seated' && was.name !== seated.name) {
      preferences.getState().choose({ playerName: seated.name });
    }
    const race = seated && seat.startsAt !== null ? seat.id : undefined;
    if (race !== racing) {
      racing = race;
      store.setState({ game: null, isSetBack: false });
      if (race) void load();
    } else if (before.game && seated && seated.moves > before.game.moves.length) {
      // The guest is playing in another tab, so this one catches up.
      void load();
    } else {
      play({ type: 'tick' });
    }
  }

  const store = createStore<RacerState>((set, get) => ({
    game: null,
    seat: undefined,
    problem: undefined,
    isSetBack: false,
    watch: () => hall.watch({ view: 'seat' }, (answer) => answer.ok && follow(answer.value)),
    send: (event) => event.type !== 'pause' && play(event),

    async join(name) {
      const race = get().seat?.id;
      if (!race) return false;
      // The race starts without a press, and a browser allows sound only after one.
      if (preferences.getState().sound) speaker.wake();
      preferences.getState().choose({ playerName: name });
      const joined = await hall.send({ type: 'join', race, name });
      set({ problem: problemOf(joined) });
      return joined.ok;
    },

    async leave() {
      const race = get().seat?.id;
      if (race) set({ problem: problemOf(await hall.send({ type: 'leave', race })) });
    },
  }));

  tickWhileRunning(store, clock, playTime);
  playSounds(store, speaker, preferences);
  return store;
}
