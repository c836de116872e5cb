import { ok, type Result } from '../result.ts';
import { MONDAY_BONUS } from './board.ts';
import { effectOf, withinRange, type Change, type Refusal } from './changes.ts';
import { BOARD_IDS, type BoardId, type Hall, type HistoryEntry } from './hall.ts';
import { applyPatch, patchBack, sizeOf, type Patch } from './patch.ts';

export const MOST_CHANGES_KEPT = 500;

/** Huge imports push out old changes sooner, so that history cannot outgrow a backup. */
const MOST_NAMES_KEPT = 500_000;

/** All that is needed to take one change back. */
export interface Reversal {
  readonly patches: readonly { readonly board: BoardId; readonly patch: Patch }[];
  readonly bonusAt: number | null;
}

interface Applied {
  readonly hall: Hall;
  readonly entry: HistoryEntry;
  readonly reversal: Reversal;
  /** Old entries that no longer fit. */
  readonly forgotten: readonly HistoryEntry[];
}

export function applyChange(hall: Hall, change: Change, at: number): Result<Applied, Refusal> {
  const effect = effectOf(hall, change, at);
  if (!effect.ok) return effect;
  const { boards, deed } = effect.value;
  const isBonus = deed.kind === 'bonus';

  const patches = BOARD_IDS.flatMap((board) => {
    const after = boards[board];
    if (!after) return [];
    const patch: Patch = isBonus
      ? { kind: 'shift', points: -MONDAY_BONUS }
      : patchBack(hall.boards[board], after);
    return { board, patch };
  });
  const entry: HistoryEntry = {
    id: (hall.history[0]?.id ?? 0) + 1,
    at,
    boards: patches.map(({ board }) => board),
    deed,
    size: patches.reduce((sum, { patch }) => sum + sizeOf(patch), 0),
    undoneAt: null,
  };
  const entries = [entry, ...hall.history];
  const history = newestThatFit(entries);

  return ok({
    hall: { boards: { ...hall.boards, ...boards }, bonusAt: isBonus ? at : hall.bonusAt, history },
    entry,
    reversal: { patches, bonusAt: hall.bonusAt },
    forgotten: entries.slice(history.length),
  });
}

/** The change that Undo would take back. */
export function latestChange(hall: Hall): HistoryEntry | undefined {
  return hall.history.find(({ undoneAt }) => undoneAt === null);
}

/** Takes back the latest change, given its reversal. It stays in the history, marked as undone. */
export function undoLatest(hall: Hall, reversal: Reversal, at: number): Result<Hall, Refusal> {
  const latest = latestChange(hall);
  const history = hall.history.map((entry) =>
    entry === latest ? { ...entry, size: 0, undoneAt: at } : entry,
  );
  return withinRange(() => {
    const boards = { ...hall.boards };
    for (const { board, patch } of reversal.patches) {
      boards[board] = applyPatch(boards[board], patch);
    }
    return ok({ boards, bonusAt: reversal.bonusAt, history });
  });
}

function newestThatFit(entries: readonly HistoryEntry[]): HistoryEntry[] {
  let names = 0;
  return entries
    .slice(0, MOST_CHANGES_KEPT)
    .filter(({ size }) => (names += size) <= MOST_NAMES_KEPT);
}
