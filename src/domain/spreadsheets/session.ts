import { fail, ok, type Result } from '../result.ts';
import { excerpt } from '../text.ts';
import type { ScoreBoard } from '../scores/scoreBoard.ts';
import type { ImportOptions } from '../scores/importPlan.ts';
import { fromColumns, type Columns } from '../scores/schemas.ts';
import { textAt } from './cells.ts';
import type { Destination } from './destinations.ts';
import { ROWS_A_PAGE, type FileProblem } from './limits.ts';
import type { Note } from './notes.ts';
import { propose, textOf, type Outline, type Overrides, type Proposal } from './proposal.ts';
import type { ReadRow, Target } from './reading.ts';
import {
  canBeImported,
  isTicked,
  planBatches,
  tickedBatches,
  type Batch,
  type Outlook,
  type Ticks,
} from './selection.ts';
import { openFile, type Source } from './source.ts';

/** Everything that the user has said in the preview. */
export interface Choices extends ImportOptions {
  readonly overrides: Overrides;
  readonly ticks: Ticks;
  readonly page: number;
}

export interface Preview {
  readonly outline: Outline;
  readonly outlook: Outlook;
  readonly rowCount: number;
  readonly page: number;
  readonly rows: readonly ShownRow[];
}

/** Where a name or a value cannot be read, its text is shown instead. */
export interface ShownRow {
  readonly line: number;
  readonly name: string;
  readonly value: number | undefined;
  readonly valueText: string;
  readonly board: Destination | undefined;
  readonly note: Note | undefined;
  /** Undefined if the row cannot be imported. */
  readonly ticked: boolean | undefined;
}

/** One file on its way in. It runs in a worker and keeps the rows, so the page holds only one page. */
export interface Session {
  readonly open: (file: File) => Promise<Result<null, FileProblem>>;
  readonly setPlayers: (board: string, players: Columns) => void;
  /** Fails with the ids of the boards whose players it has yet to be told. */
  readonly preview: (choices: Choices, target: Target) => Result<Preview, string[]>;
  /** What the last preview would import. */
  readonly batches: () => readonly Batch[];
}

export function createSession(onProgress: (share: number) => void): Session {
  const players = new Map<string, ScoreBoard>();
  let source: Source = { kind: 'workbook', sheets: [] };
  let read: { key: string; proposal: Proposal } | undefined;
  let batches: readonly Batch[] = [];

  /** A tick or a page does not read the file again. */
  function proposalFor(overrides: Overrides, target: Target): Proposal {
    const key = JSON.stringify([overrides, target]);
    if (read?.key !== key) read = { key, proposal: propose(source, overrides, target, onProgress) };
    return read.proposal;
  }

  return {
    async open(file) {
      const opened = await openFile(file);
      if (!opened.ok) return opened;
      source = opened.value;
      return ok(null);
    },

    setPlayers: (board, columns) => void players.set(board, fromColumns(columns)),
    batches: () => batches,

    preview(choices, target) {
      const { outline, rows, listed } = proposalFor(choices.overrides, target);
      const ticked = tickedBatches(rows, choices.ticks);
      const unknown = ticked.flatMap(({ board }) =>
        board.kind === 'new' || players.has(board.id) ? [] : board.id,
      );
      if (unknown.length > 0) return fail(unknown);

      const plan = planBatches(ticked, players, target.boards.length, choices);
      batches = plan.batches;
      const page = Math.max(0, Math.min(choices.page, Math.ceil(rows.length / ROWS_A_PAGE) - 1));
      return ok({
        outline,
        outlook: plan.outlook,
        rowCount: rows.length,
        page,
        rows: listed
          .slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE)
          .map((row) => toShown(row, outline, choices.ticks)),
      });
    },
  };
}

function toShown(read: ReadRow, outline: Outline, ticks: Ticks): ShownRow {
  const { row, value, board, note } = read;
  const others = row.cells.filter((_, column) => column !== outline.score);
  const name = read.name ?? (textOf(others) || '—');
  const valueText = excerpt(textAt(row, outline.score));
  const ticked = canBeImported(read) ? isTicked(read, ticks) : undefined;
  return { line: row.line, name, value, valueText, board, note, ticked };
}
