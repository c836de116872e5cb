import { runAtOnce } from '../steps.ts';
import { MOST_BOARDS } from '../scores/hall.ts';
import { planImport, type ImportBase, type ImportOptions } from '../scores/importPlan.ts';
import type { Refusal } from '../scores/intents.ts';
import { nameKey } from '../scores/names.ts';
import type { Columns } from '../scores/schemas.ts';
import type { Destination } from './destinations.ts';
import { isTickedAtFirst } from './notes.ts';
import type { ReadRow } from './reading.ts';

/** The ticks that the user has set or cleared, by line. */
export type Ticks = ReadonlyMap<number, boolean>;

/** The ticked rows of one board. */
export interface Batch extends Columns {
  readonly board: Destination;
}

/** What the ticked rows would do to the hall. */
export interface Outlook {
  readonly rows: number;
  readonly players: number;
  readonly added: number;
  readonly changed: number;
  readonly unchanged: number;
  readonly removed: number;
  readonly boards: number;
  /** Whether any of them is a Total board, on which rows can be added instead of set. */
  readonly hasTotals: boolean;
  readonly newBoards: number;
  /** The first few names that stand in more than one row. */
  readonly repeated: readonly { readonly name: string; readonly times: number }[];
  readonly refusal: Refusal | undefined;
}

export interface Plan {
  readonly outlook: Outlook;
  readonly batches: readonly Batch[];
}

const REPEATS_NAMED = 3;

export function canBeImported({ name, value, board }: ReadRow): boolean {
  return name !== undefined && value !== undefined && board !== undefined;
}

export function isTicked(row: ReadRow, ticks: Ticks): boolean {
  return canBeImported(row) && (ticks.get(row.row.line) ?? isTickedAtFirst(row.note));
}

export function tickedBatches(rows: readonly ReadRow[], ticks: Ticks): Batch[] {
  const batches = new Map<Destination, Batch & { names: string[]; values: number[] }>();
  for (const row of rows) {
    const { board, name = '', value = 0 } = row;
    if (!board || !isTicked(row, ticks)) continue;
    const batch = batches.get(board) ?? { board, names: [], values: [] };
    batches.set(board, batch);
    batch.names.push(name);
    batch.values.push(value);
  }
  return [...batches.values()];
}

export function planBatches(
  batches: readonly Batch[],
  baseOf: (board: Destination) => ImportBase,
  boardsInHall: number,
  options: ImportOptions,
): Plan {
  const planned = batches.map((batch) => {
    const { board } = batch;
    return { batch, ...runAtOnce(planImport(baseOf(board), board.rule, batch, options)) };
  });
  const sum = (count: (each: (typeof planned)[number]) => number): number =>
    planned.reduce((total, each) => total + count(each), 0);

  const newBoards = batches.filter(({ board }) => board.kind === 'new').length;
  const isIdle = planned.length > 0 && planned.every((each) => each.changesNothing);
  const refusal =
    boardsInHall + newBoards > MOST_BOARDS
      ? 'too-many-boards'
      : (planned.find((each) => each.refusal)?.refusal ?? (isIdle ? 'unchanged' : undefined));
  const playersIn = (each: (typeof planned)[number]): number =>
    each.added + each.changed + each.unchanged;
  const repeating = planned.find((each) => playersIn(each) < each.batch.names.length);

  return {
    batches: planned.map((each) => ({ board: each.batch.board, ...each.rows })),
    outlook: {
      rows: sum((each) => each.batch.names.length),
      players: sum(playersIn),
      added: sum((each) => each.added),
      changed: sum((each) => each.changed),
      unchanged: sum((each) => each.unchanged),
      removed: sum((each) => each.removed),
      boards: batches.length,
      hasTotals: batches.some(({ board }) => board.rule === 'total'),
      newBoards,
      repeated: repeatsIn(repeating?.batch.names ?? []),
      refusal,
    },
  };
}

function repeatsIn(names: readonly string[]): Outlook['repeated'] {
  const counts = new Map<string, { name: string; times: number }>();
  for (const name of names) {
    const key = nameKey(name);
    const count = counts.get(key) ?? { name, times: 0 };
    counts.set(key, count);
    count.times += 1;
  }
  return [...counts.values()].filter(({ times }) => times > 1).slice(0, REPEATS_NAMED);
}
