import { MAX_BOARDS } from '../scores/settings.ts';
import { planImport, type ImportBase, type ImportOptions } from '../scores/importPlan.ts';
import type { Refusal } from '../scores/intents.ts';
import { nameKey } from '../scores/names.ts';
import type { Columns } from '../scores/schemas.ts';
import type { Destination } from './destinations.ts';
import { isTickedAtFirst } from './notes.ts';
import { rounded } from './points.ts';
import type { ReadRow } from './reading.ts';

/** The ticks that the user has set or cleared, by line. */
export type Ticks = ReadonlyMap<number, boolean>;

/** The ticked scores of one board. */
export interface Batch extends Columns {
  readonly board: Destination;
}

type PlayerCount = 'added' | 'changed' | 'unchanged' | 'removed';

/** What the ticked rows would do to the hall. Each `PlayerCount` counts a player once for each board. */
export interface Outlook extends Readonly<Record<PlayerCount, number>> {
  readonly scores: number;
  readonly players: number;
  /** How many rows their boards have already. */
  readonly repeats: number;
  /** A board whose scores cannot be read is listed too, so that its rule can be changed back. */
  readonly boards: readonly { readonly board: Destination; readonly scores: number }[];
  readonly refusal: Refusal | undefined;
}

/** Undefined for a row that cannot be imported. */
export function isTicked({ row, name, scores, note }: ReadRow, ticks: Ticks): boolean | undefined {
  if (name === undefined || !scores.some(({ board, exact }) => board && exact.ok)) return undefined;
  return ticks.get(row.line) ?? isTickedAtFirst(note);
}

export function tickedBatches(rows: readonly ReadRow[], ticks: Ticks): Batch[] {
  const batches = new Map<
    Destination,
    Batch & { column: number; names: string[]; values: number[] }
  >();
  for (const row of rows) {
    const { name } = row;
    if (name === undefined || !(isTicked(row, ticks) ?? isTickedAtFirst(row.note))) continue;
    for (const { column, board, exact } of row.scores) {
      if (!board) continue;
      const batch = batches.get(board) ?? { board, column, names: [], values: [] };
      batches.set(board, batch);
      if (!exact.ok) continue;
      batch.names.push(name);
      batch.values.push(rounded(exact.value));
    }
  }
  return [...batches.values()].toSorted((a, b) => a.column - b.column);
}

export function planBatches(
  batches: readonly Batch[],
  baseOf: (board: Destination) => ImportBase,
  boardsInHall: number,
  options: ImportOptions,
): { outlook: Outlook; batches: Batch[] } {
  const filled = batches.filter(({ names }) => names.length > 0);
  const planned = filled.map(({ board, ...rows }) => ({
    board,
    ...planImport(baseOf(board), board.rule, rows, options),
  }));
  const total = (count: PlayerCount | 'repeats'): number =>
    planned.reduce((sum, each) => sum + each[count], 0);
  const [added, changed] = [total('added'), total('changed')];
  const [unchanged, removed] = [total('unchanged'), total('removed')];
  const names = filled.flatMap((batch) => batch.names);
  // One board's plan also knows which names are merged players.
  const players =
    filled.length > 1 ? new Set(names.map(nameKey)).size : added + changed + unchanged;
  const boards = batches
    .slice(0, MAX_BOARDS)
    .map(({ board, values }) => ({ board, scores: values.length }));

  const newBoards = filled.filter(({ board }) => board.kind === 'new').length;
  const isIdle = planned.length > 0 && planned.every((each) => each.changesNothing);
  const refusal =
    boardsInHall + newBoards > MAX_BOARDS
      ? 'too-many-boards'
      : (planned.find((each) => each.refusal)?.refusal ?? (isIdle ? 'unchanged' : undefined));

  return {
    batches: planned.map(({ board, rows }) => ({ board, ...rows })),
    outlook: {
      scores: names.length,
      players,
      added,
      changed,
      unchanged,
      removed,
      repeats: total('repeats'),
      boards,
      refusal,
    },
  };
}
