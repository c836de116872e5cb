import { createStore, type StoreApi } from 'zustand/vanilla';
import { POINTS_PER_WORD, type GameResult } from '../../domain/game/results.ts';
import { problemOf } from '../../domain/result.ts';
import { openMonday } from '../../domain/scores/settings.ts';
import { readName, type NameProblem } from '../../domain/scores/names.ts';
import type { Receipt } from '../../domain/scores/views/history.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { HallView } from '../../domain/scores/views/boards.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { createOutbox } from './outbox.ts';

interface PostingState {
  /** The id under which the game is posted, in the outbox and in the ledger. */
  readonly id: string;
  /** What the hall has of this game: null for nothing that counts, undefined until it answers. */
  readonly receipt: Receipt | undefined;
  /** Why an earlier posting no longer counts. */
  readonly earlier: 'undone' | 'declined' | undefined;
  readonly nameProblem: NameProblem | undefined;
  readonly problem: HallProblem | undefined;
  readonly watch: () => Stop;
  readonly post: (name: string, hall: HallView | undefined) => Promise<void>;
}

/**
 * Posts one game. The entry's id follows from the game, so no double click, reload or second tab
 * counts it twice. Once that entry is undone or declined, the next attempt has the next id.
 */
export function createPostingStore(
  { hall, feature, preferences }: Services,
  { id: game, words, startedAt: playedAt }: GameResult,
): StoreApi<PostingState> {
  let attempt = 1;
  let stop: Stop | undefined;

  return createStore<PostingState>((set, get) => ({
    id: `game-${game}-${attempt}`,
    receipt: undefined,
    earlier: undefined,
    nameProblem: undefined,
    problem: undefined,

    watch() {
      stop = hall.watch({ view: 'receipt', id: get().id }, (answer) => {
        if (!answer.ok) return set({ receipt: get().receipt ?? null, problem: answer.problem });
        const status = answer.value?.status;
        if (status !== 'undone' && status !== 'declined') {
          return set({ receipt: answer.value, problem: undefined });
        }
        stop?.();
        attempt += 1;
        set({ id: `game-${game}-${attempt}`, earlier: status });
        get().watch();
      });
      return () => stop?.();
    },

    async post(typed, view) {
      const name = readName(typed);
      set({ nameProblem: problemOf(name) });
      if (!name.ok) return;
      preferences.getState().choose({ playerName: name.value });
      const monday = view && openMonday(view)?.id;
      const intent = {
        kind: 'game',
        name: name.value,
        value: words * POINTS_PER_WORD,
        playedAt,
        monday,
        game,
      } as const;
      await feature(createOutbox)
        .getState()
        .post(get().id, intent, view?.role ?? 'guest');
    },
  }));
}
