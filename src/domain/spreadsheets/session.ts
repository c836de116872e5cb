import type { Day } from '../calendar.ts';
import { fail, ok, type Result } from '../result.ts';
import { excerpt } from '../text.ts';
import { bannedTest, type ImportBase, type ImportOptions } from '../scores/importPlan.ts';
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

/** The board, or none for a new one, and the day for which an import needs to know the hall's scores. */
export interface BaseQuery {
  readonly board: string | undefined;
  readonly day: Day | null;
}

/** One file on its way in. It runs in a worker and keeps the rows, so the page holds only one page. */
export interface Session {
  readonly open: (file: File) => Promise<Result<null, FileProblem>>;
  readonly setBase: (query: BaseQuery, base: ImportBase) => void;
  /** Fails with the bases that it has yet to be given. */
  readonly preview: (choices: Choices, target: Target) => Result<Preview, BaseQuery[]>;
  /** What the last preview would import. */
  readonly batches: () => readonly Batch[];
}

export function createSession(onProgress: (share: number) => void): Session {
  const bases = new Map<string, ImportBase>();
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

    setBase: (query, base) => void bases.set(keyOf(query), base),
    batches: () => batches,

    preview(choices, target) {
      const { day } = choices;
      const ofNewBoard = bases.get(keyOf({ board: undefined, day }));
      if (!ofNewBoard) return fail([{ board: undefined, day }]);
      const queryFor = (board: Destination): BaseQuery => ({
        board: board.kind === 'new' ? undefined : board.id,
        day,
      });

      const { outline, ...proposal } = proposalFor(choices.overrides, target);
      const isBanned = bannedTest(ofNewBoard);
      const mark = (row: ReadRow): ReadRow =>
        row.name && isBanned(row.name) ? { ...row, board: undefined, note: 'banned' } : row;
      const [rows, listed] = [proposal.rows.map(mark), proposal.listed.map(mark)];
      const ticked = tickedBatches(rows, choices.ticks);
      const missing = ticked
        .map(({ board }) => queryFor(board))
        .filter((query) => !bases.has(keyOf(query)));
      if (missing.length > 0) return fail(missing);

      const baseOf = (board: Destination): ImportBase =>
        bases.get(keyOf(queryFor(board))) ?? ofNewBoard;
      const plan = planBatches(ticked, baseOf, target.boards.length, choices);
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

function keyOf({ board, day }: BaseQuery): string {
  return `${board} ${day}`;
}

function toShown(read: ReadRow, outline: Outline, ticks: Ticks): ShownRow {
  const { row, value, board, note } = read;
  const others = row.cells.filter((_, column) => column !== outline.score);
  const name = read.name ?? (textOf(others) || '—');
  const valueText = excerpt(textAt(row, outline.score));
  const ticked = canBeImported(read) ? isTicked(read, ticks) : undefined;
  return { line: row.line, name, value, valueText, board, note, ticked };
}
