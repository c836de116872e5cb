import {
  addRow,
  emptyRows,
  planImport,
  type DatedRows,
  type ImportBase,
  type ImportPlan,
} from '../scores/importPlan.ts';
import type { Refusal } from '../scores/intents.ts';
import { nameKey } from '../scores/names.ts';
import { MAX_BOARDS } from '../scores/settings.ts';
import { rounded } from './points.ts';
import { LEFT_OUT, type Choices, type Destination, type Note, type ReadRow } from './preview.ts';

/** The ticked scores of one board. */
export interface Batch extends DatedRows {
  readonly board: Destination;
}

type Count = 'added' | 'changed' | 'unchanged' | 'removed' | 'repeats';

/** What the ticked rows would do to the hall. Each `Count` is summed over the boards. */
export interface Outlook extends Readonly<Record<Count, number>> {
  readonly scores: number;
  readonly players: number;
  /** A board whose scores cannot be read is listed too, so that its rule can be changed back. */
  readonly boards: readonly (Pick<ImportPlan, 'leader'> & { board: Destination; scores: number })[];
  readonly refusal: Refusal | undefined;
}

const UNTICKED = new Set<Note | undefined>(LEFT_OUT);

/** Undefined for a row that cannot be imported. */
export function isTicked(
  { row, name, scores, note }: ReadRow,
  { ticks }: Choices,
): boolean | undefined {
  if (name === undefined || !scores.some(({ board, exact }) => board && exact.ok)) return undefined;
  return ticks.get(row.line) ?? !UNTICKED.has(note);
}

export function tickedBatches(rows: readonly ReadRow[], choices: Choices): Batch[] {
  const batches = new Map<Destination, Batch & ReturnType<typeof emptyRows> & { column: number }>();
  for (const row of rows) {
    const { name, day = choices.day } = row;
    if (name === undefined || !(isTicked(row, choices) ?? !UNTICKED.has(row.note))) continue;
    for (const { column, board, exact } of row.scores) {
      if (!board) continue;
      const batch = batches.get(board) ?? { board, column, ...emptyRows() };
      batches.set(board, batch);
      if (exact.ok) addRow(batch, name, rounded(exact.value), day);
    }
  }
  return [...batches.values()].toSorted((a, b) => a.column - b.column);
}

export function planBatches(
  batches: readonly Batch[],
  baseOf: (board: Destination) => ImportBase,
  boardsInHall: number,
  { clear, again, overrides: { add = false } }: Choices,
): { outlook: Outlook; batches: Batch[] } {
  const all = batches.map(({ board, ...rows }) => ({
    board,
    count: rows.names.length,
    ...planImport(baseOf(board), board.rule, rows, { add, clear, again }),
  }));
  const plans = all.filter(({ count }) => count > 0);
  const total = (count: Count | 'count'): number =>
    plans.reduce((sum, each) => sum + each[count], 0);
  const [added, changed, unchanged] = [total('added'), total('changed'), total('unchanged')];
  // One board's plan also knows which names are merged players.
  const names = plans.length > 1 && new Set(batches.flatMap((batch) => batch.names));
  const newBoards = plans.filter(({ board }) => board.kind === 'new').length;
  const isIdle = plans.length > 0 && plans.every((each) => each.changesNothing);
  const refusal = plans.find((each) => each.refusal)?.refusal ?? (isIdle ? 'unchanged' : undefined);

  return {
    batches: plans.map(({ board, rows }) => ({ board, ...rows })),
    outlook: {
      scores: total('count'),
      players: names ? new Set([...names].map(nameKey)).size : added + changed + unchanged,
      added,
      changed,
      unchanged,
      removed: total('removed'),
      repeats: total('repeats'),
      boards: all
        .slice(0, MAX_BOARDS)
        .map(({ board, count, leader }) => ({ board, scores: count, leader })),
      refusal: boardsInHall + newBoards > MAX_BOARDS ? 'too-many-boards' : refusal,
    },
  };
}
