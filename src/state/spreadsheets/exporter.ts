import { createStore, type StoreApi } from 'zustand/vanilla';
import { dayOf, isoDate } from '../../domain/calendar.ts';
import type { Board } from '../../domain/scores/hall.ts';
import {
  boardsToCsv,
  boardToCsv,
  type FullBoard,
  type Wording,
} from '../../domain/spreadsheets/export.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Services } from '../services.ts';

export type TitledBoard = Omit<FullBoard, 'players'>;

interface ExportState {
  /** Why the last export gave no file. */
  readonly problem: HallProblem | undefined;
  readonly exportBoard: (board: TitledBoard, wording: Wording) => Promise<void>;
  readonly exportAll: (boards: readonly TitledBoard[], wording: Wording) => Promise<void>;
}

export function createExportStore({ platform, hall }: Services): StoreApi<ExportState> {
  const { files, clock } = platform;

  return createStore<ExportState>((set) => {
    async function download(
      name: string,
      titled: readonly TitledBoard[],
      write: (boards: readonly FullBoard[]) => string,
    ): Promise<void> {
      const boards: FullBoard[] = [];
      for (const { board, title } of titled) {
        const players = await hall.read({ view: 'players', board: board.id });
        if (!players.ok) return set({ problem: players.problem });
        boards.push({ board, title, players: players.value });
      }
      set({ problem: undefined });
      files.download(`${name}-${isoDate(dayOf(clock.now()))}.csv`, write(boards));
    }

    return {
      problem: undefined,
      exportBoard: (titled, wording) =>
        download(`${fileName(titled.board)}-scores`, [titled], (boards) =>
          boards.map((board) => boardToCsv(board, wording)).join(''),
        ),
      exportAll: (titled, wording) =>
        download('all-boards', titled, (boards) => boardsToCsv(boards, wording)),
    };
  });
}

function fileName(board: Board): string {
  if (board.kind === 'past-monday') return `monday-${isoDate(board.day)}`;
  if (board.kind !== 'named') return board.kind;
  const words = board.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? 'board';
}
