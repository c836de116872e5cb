import { fail, ok, type Result } from '../result.ts';
import type { ImportBase } from '../scores/importPlan.ts';
import { excerpt } from '../text.ts';
import { CELLS_PER_PAGE, COLUMNS_PER_PAGE, ROWS_PER_PAGE, type FileProblem } from './limits.ts';
import type { Choices, Destination, Outline, Question, ReadRow, Target } from './preview.ts';
import { propose, type Proposal } from './proposal.ts';
import { isTicked, planBatches, tickedBatches, type Batch, type Outlook } from './selection.ts';
import { openFile, type Source } from './source.ts';

export interface Preview extends Outline, Outlook {
  readonly rowCount: number;
  readonly rowsLeftOut: number;
  readonly hasOldNames: boolean;
  readonly page: number;
  readonly pageSize: number;
  readonly rows: readonly ShownRow[];
}

export interface ShownRow extends ReadRow {
  /** Undefined if the row cannot be imported. */
  readonly ticked: boolean | undefined;
}

/** One file on its way in. It runs in a worker and keeps the rows, so the page holds only one page. */
export interface Session {
  readonly open: (file: File) => Promise<Result<null, FileProblem>>;
  /** Tells what a board holds now. An empty id stands for any board that the import would make. */
  readonly setBase: (board: string, base: ImportBase) => void;
  /** Fails with the ids of the boards whose bases it has yet to be given. */
  readonly preview: (choices: Choices, target: Target) => Result<Preview, string[]>;
  /** What the last preview would import to its nth board. The page takes in one board at a time. */
  readonly batch: (index: number) => Batch | undefined;
}

/** Dated rows for a Total board can be totals or that day's points, and only the user knows which. */
const TOTALS_OR_POINTS: Question = {
  kind: 'totals',
  answers: [
    { label: 'totals', overrides: { add: false } },
    { label: 'points', overrides: { add: true } },
  ],
};

const idOf = (board: Destination): string => (board.kind === 'new' ? '' : board.id);

/** Marked rows come first, except those whose note needs no second look. */
function listOrderOf({ note }: ReadRow): number {
  return note ? Number(note === 'outside' || note === 'rounded') : 2;
}

export function createSession(onProgress: (share: number) => void): Session {
  const bases = new Map<string, ImportBase>();
  let source: Source = { sheets: [] };
  let read: (Proposal & { key: string; listed: ReadRow[] }) | undefined;
  let batches: readonly Batch[] = [];

  return {
    async open(file) {
      const opened = await openFile(file);
      if (!opened.ok) return opened;
      source = opened.value;
      return ok(null);
    },

    setBase: (board, base) => void bases.set(board, base),
    batch: (index) => batches[index],

    preview(choices, target) {
      const ofNewBoard = bases.get('');
      if (!ofNewBoard) return fail(['']);
      const { overrides } = choices;
      const known = { ...target, banned: ofNewBoard.banned, renamed: ofNewBoard.renamed };
      // A tick or a page does not read the file again.
      const key = JSON.stringify([overrides, known]);
      if (read?.key !== key) {
        const proposal = propose(source, overrides, known, onProgress);
        const listed = proposal.rows.toSorted((a, b) => listOrderOf(a) - listOrderOf(b));
        read = { ...proposal, key, listed };
      }
      const { outline, rows, listed } = read;
      const ticked = tickedBatches(rows, choices);
      const missing = ticked.map(({ board }) => idOf(board)).filter((id) => !bases.has(id));
      if (missing.length > 0) return fail(missing);

      const baseOf = (board: Destination): ImportBase => bases.get(idOf(board)) ?? ofNewBoard;
      const plan = planBatches(ticked, baseOf, target.boards.length, choices);
      ({ batches } = plan);
      const asksAboutTotals =
        overrides.add === undefined &&
        ticked.some(({ board, days }) => board.rule === 'total' && days.some(Boolean));
      // Totals get no day, so nobody need say how their dates are written.
      const keepsDays = batches.some(({ days }) => days.some(Boolean));
      const question =
        outline.question?.kind === 'date' && !keepsDays ? undefined : outline.question;
      const width = Math.min(outline.columns.length, COLUMNS_PER_PAGE);
      const pageSize = Math.min(ROWS_PER_PAGE, Math.ceil(CELLS_PER_PAGE / width));
      const page = Math.max(0, Math.min(choices.page, Math.ceil(rows.length / pageSize) - 1));
      return ok({
        ...outline,
        ...plan.outlook,
        question: question ?? (asksAboutTotals ? TOTALS_OR_POINTS : undefined),
        rowCount: rows.length,
        rowsLeftOut: rows.filter((row) => !isTicked(row, choices)).length,
        hasOldNames: rows.some(({ note }) => note === 'renamed'),
        page,
        pageSize,
        rows: listed.slice(page * pageSize, (page + 1) * pageSize).map((each) => ({
          ...each,
          row: { line: each.row.line, cells: each.row.cells.map((cell) => excerpt(String(cell))) },
          ticked: isTicked(each, choices),
        })),
      });
    },
  };
}
