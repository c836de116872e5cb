import type { Day } from '../calendar.ts';
import { fail, ok, type Result } from '../result.ts';
import { excerpt } from '../text.ts';
import type { ImportBase, ImportOptions } from '../scores/importPlan.ts';
import type { Destination } from './destinations.ts';
import { CELLS_PER_PAGE, COLUMNS_PER_PAGE, ROWS_PER_PAGE, type FileProblem } from './limits.ts';
import { propose, type Outline, type Overrides, type Proposal } from './proposal.ts';
import type { ReadRow } from './reading.ts';
import type { Target } from './scoreCells.ts';
import {
  isTicked,
  planBatches,
  tickedBatches,
  type Batch,
  type Outlook,
  type Ticks,
} from './selection.ts';
import { openFile, type Source } from './source.ts';

/** Everything that the user has said in the preview. */
export interface Choices extends Omit<ImportOptions, 'add'> {
  /** Undefined until the user has said whether a Total board's rows are totals or points to add. */
  readonly add: boolean | undefined;
  /** The day on which the file's scores were played, if that is known. */
  readonly day: Day | null;
  readonly overrides: Overrides;
  readonly ticks: Ticks;
  readonly page: number;
}

export interface Preview {
  readonly outline: Outline;
  readonly outlook: Outlook;
  readonly rowCount: number;
  readonly rowsLeftOut: number;
  readonly page: number;
  readonly pageSize: number;
  readonly rows: readonly ShownRow[];
}

export interface ShownRow extends ReadRow {
  /** Undefined if the row cannot be imported. */
  readonly ticked: boolean | undefined;
}

/** The board, or none for a new one, and the day for which an import needs to know the hall's scores. */
export interface BaseQuery {
  readonly board: string | undefined;
  readonly day: Day | null;
}

export type DatedBatch = Batch & { readonly day: Day | null };

/** One file on its way in. It runs in a worker and keeps the rows, so the page holds only one page. */
export interface Session {
  readonly open: (file: File) => Promise<Result<null, FileProblem>>;
  readonly setBase: (query: BaseQuery, base: ImportBase) => void;
  /** Fails with the bases that it has yet to be given. */
  readonly preview: (choices: Choices, target: Target) => Result<Preview, BaseQuery[]>;
  /** What the last preview would import to its nth board. The page takes in one board at a time. */
  readonly batch: (index: number) => DatedBatch | undefined;
}

/** Totals are set for All time, so they get no day. */
function dayOn({ rule }: Destination, { add, day }: Choices): Day | null {
  return rule === 'total' && !add ? null : day;
}

export function createSession(onProgress: (share: number) => void): Session {
  const bases = new Map<string, ImportBase>();
  let source: Source = { kind: 'workbook', sheets: [] };
  let read: { key: string; proposal: Proposal } | undefined;
  let batches: readonly DatedBatch[] = [];

  /** A tick or a page does not read the file again. */
  function proposalFor(overrides: Overrides, target: Parameters<typeof propose>[2]): Proposal {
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

    setBase: (query, base) => void bases.set(JSON.stringify(query), base),
    batch: (index) => batches[index],

    preview(choices, target) {
      const { day } = choices;
      const ofNewBoard = bases.get(JSON.stringify({ board: undefined, day }));
      if (!ofNewBoard) return fail([{ board: undefined, day }]);
      const queryFor = (board: Destination): BaseQuery => ({
        board: board.kind === 'new' ? undefined : board.id,
        day: dayOn(board, choices),
      });

      const { banned } = ofNewBoard;
      const { outline, rows, listed } = proposalFor(choices.overrides, { ...target, banned });
      const ticked = tickedBatches(rows, choices.ticks);
      const queries = ticked.map(({ board }) => queryFor(board));
      const missing = queries.filter((query) => !bases.has(JSON.stringify(query)));
      if (missing.length > 0) return fail(missing);

      const baseOf = (board: Destination): ImportBase =>
        bases.get(JSON.stringify(queryFor(board))) ?? ofNewBoard;
      const plan = planBatches(ticked, baseOf, target.boards.length, {
        ...choices,
        add: choices.add ?? false,
      });
      batches = plan.batches.map((batch) => ({ ...batch, day: dayOn(batch.board, choices) }));
      const width = Math.min(outline.columns.length, COLUMNS_PER_PAGE);
      const pageSize = Math.min(ROWS_PER_PAGE, Math.ceil(CELLS_PER_PAGE / width));
      const page = Math.max(0, Math.min(choices.page, Math.ceil(rows.length / pageSize) - 1));
      const shown = listed.slice(page * pageSize, (page + 1) * pageSize);
      return ok({
        outline,
        outlook: plan.outlook,
        rowCount: rows.length,
        rowsLeftOut: rows.filter((row) => !isTicked(row, choices.ticks)).length,
        page,
        pageSize,
        rows: shown.map((each) => ({
          ...each,
          row: { line: each.row.line, cells: each.row.cells.map((cell) => excerpt(String(cell))) },
          ticked: isTicked(each, choices.ticks),
        })),
      });
    },
  };
}
