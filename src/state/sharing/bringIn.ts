import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { problemOf } from '../../domain/result.ts';
import { bringIn, hasScores, type OwnBoard } from '../../domain/sharing/bringIn.ts';
import type { Format } from '../../domain/saved.ts';
import type { Hall } from '../../domain/scores/hall.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import { appendRequest } from '../../protocol/messages.ts';
import type { Services } from '../services.ts';
import { connectToOwnHall } from '../scores/ownHall.ts';

const ANSWER_FORMAT: Format<'brought' | 'declined'> = {
  key: 'own-scores',
  version: 1,
  schema: v.picklist(['brought', 'declined']),
};

/** The offer to copy this browser's own standings into a shared hall. They also stay where they are. */
interface BringInState {
  readonly boards: readonly OwnBoard[];
  readonly answer: 'brought' | 'declined' | undefined;
  readonly problem: HallProblem | undefined;
  readonly bring: (shared: Hall) => Promise<void>;
  readonly decline: () => void;
}

export function createBringInStore({
  platform,
  localStore,
  hall,
}: Services): StoreApi<BringInState> {
  const { load, save } = localStore.getState();
  const id = platform.newId();

  const store = createStore<BringInState>((set, get) => {
    function answer(given: 'brought' | 'declined'): void {
      save(ANSWER_FORMAT, given);
      set({ answer: given });
    }
    return {
      boards: [],
      answer: load(ANSWER_FORMAT),
      problem: undefined,
      decline: () => answer('declined'),
      async bring(shared) {
        const outcome = await hall.send(appendRequest(id, bringIn(get().boards, shared)));
        set({ problem: problemOf(outcome) });
        if (outcome.ok) answer('brought');
      },
    };
  });

  if (store.getState().answer !== 'brought') {
    void boardsOf(connectToOwnHall(platform)).then((boards) => store.setState({ boards }));
  }
  return store;
}

async function boardsOf(own: HallConnection): Promise<OwnBoard[]> {
  const hall = await own.read({ view: 'hall' });
  const boards: OwnBoard[] = [];
  for (const board of hall.ok ? hall.value.boards : []) {
    const players = await own.read({ view: 'players', board: board.id });
    const top = await own.read({ view: 'standings', board: board.id, limit: 1 });
    if (players.ok && top.ok) {
      boards.push({ ...board, players: players.value, bonusAt: top.value.bonusAt ?? undefined });
    }
  }
  return boards.filter(hasScores);
}
