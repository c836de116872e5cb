import { dayOf, isoDate } from '../../domain/calendar.ts';
import type { Board } from '../../domain/scores/settings.ts';
import { boardsToCsv, boardToCsv, type Wording } from '../../domain/spreadsheets/export.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Services } from '../services.ts';

/** Downloads one board, or a list of boards, as a CSV file. If there is no file, it says why. */
export async function exportCsv(
  { platform: { files, clock }, hall }: Services,
  chosen: Board | readonly Board[],
  wording: Wording,
): Promise<HallProblem | undefined> {
  const boards = [];
  for (const board of [chosen].flat()) {
    const players = await hall.read({ view: 'players', board: board.id });
    if (!players.ok) return players.problem;
    boards.push({ board, ...players.value });
  }
  const single = boards.find(({ board }) => board === chosen);
  const name = single ? `${fileName(single.board)}-scores` : 'all-boards';
  const csv = single ? boardToCsv(single, wording) : boardsToCsv(boards, wording);
  files.download(`${name}-${isoDate(dayOf(clock.now()))}.csv`, csv);
  return undefined;
}

function fileName(board: Board): string {
  if (board.kind === 'past-monday') return `monday-${isoDate(board.day)}`;
  if (board.kind !== 'named') return board.kind;
  const words = board.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? 'board';
}
