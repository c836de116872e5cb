import { createStore, type StoreApi } from 'zustand/vanilla';
import { POINTS_A_WORD, type GameResult } from '../../domain/game/results.ts';
import { problemOf } from '../../domain/result.ts';
import { readName, type NameProblem } from '../../domain/scores/names.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Answers } from '../../ledger/view.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';

interface PostingState {
  /** What the hall has of this game: null for nothing that counts, undefined until it answers. */
  readonly receipt: Answers['receipt'] | undefined;
  /** Why an earlier posting no longer counts. */
  readonly earlier: 'undone' | 'declined' | undefined;
  readonly nameProblem: NameProblem | undefined;
  readonly problem: HallProblem | undefined;
  readonly watch: () => Stop;
  /** `monday` is the Monday board that is open now. */
  readonly post: (name: string, monday?: string) => Promise<void>;
}

/**
 * Posts one game. The entry's id follows from the game, so no double click, reload or second tab
 * counts it twice. Once that entry is undone or declined, the next attempt has the next id.
 */
export function createPostingStore(
  { ledger, preferences }: Services,
  { id: game, words, startedAt }: GameResult,
): StoreApi<PostingState> {
  let attempt = 1;
  let stop: Stop | undefined;
  const id = (): string => `game-${game}-${attempt}`;

  return createStore<PostingState>((set, get) => ({
    receipt: undefined,
    earlier: undefined,
    nameProblem: undefined,
    problem: undefined,

    watch() {
      stop = ledger.watch({ view: 'receipt', id: id() }, (answer) => {
        if (!answer.ok) {
          const { receipt = null } = get();
          return set({
            receipt: receipt?.status === 'outbox' ? null : receipt,
            problem: answer.problem,
          });
        }
        const status = answer.value?.status;
        if (status !== 'undone' && status !== 'declined') {
          return set({ receipt: answer.value, problem: undefined });
        }
        stop?.();
        attempt += 1;
        set({ earlier: status });
        get().watch();
      });
      return () => stop?.();
    },

    async post(typed, monday) {
      const name = readName(typed);
      set({ nameProblem: problemOf(name), problem: undefined });
      if (!name.ok) return;
      preferences.getState().choose({ playerName: name.value });
      const score = { name: name.value, value: words * POINTS_A_WORD, playedAt: startedAt, monday };
      const outcome = await ledger.append(id(), { kind: 'game', ...score });
      if (!outcome.ok) set({ problem: outcome.problem });
    },
  }));
}
