import {
  boardsOf,
  changesOf,
  isHallChange,
  playersOf,
  type Entry,
} from '../domain/scores/entries.ts';
import { nameKey } from '../domain/scores/names.ts';
import { TAGS } from './head.ts';
import type { ScoreStatus } from './outcome.ts';
import type { Snapshot } from './snapshot.ts';

const LINES_A_PAGE = 25;
const STEPS_AHEAD = 5;

/** An entry in the history. An import's rows are left out. */
export interface Line {
  readonly entry: Entry;
  readonly undoneAt: number | null;
  /** Why it cannot be taken back, if it cannot. */
  readonly fixed: 'has-scores' | 'only-text' | null;
}

/** The next few steps each way, so that a screen can name the next while one is being saved. */
export interface UndoView {
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

export interface Step {
  /** The entry to void: the change itself, or for Redo the void that undid it. */
  readonly target: string;
  readonly line: Line;
}

export type Receipt = { readonly status: ScoreStatus; readonly name: string } | null;

export async function historyPage(
  ledger: Snapshot,
  { board, player, before }: { board?: string; player?: string; before?: number },
): Promise<{ lines: Line[]; next: number | null }> {
  const tag = player ? TAGS.player(player) : board && TAGS.board(board);
  const isWanted = (entry: Entry): boolean =>
    isListed(entry) &&
    (!board || boardsOf(entry).includes(board)) &&
    (!player || playersOf(entry).map(nameKey).includes(nameKey(player)));

  const lines: Line[] = [];
  for await (const { seq, entry } of ledger.lines(tag, before)) {
    if (!isWanted(entry)) continue;
    if (lines.length === LINES_A_PAGE) return { lines, next: seq + 1 };
    lines.push(await lineOf(ledger, entry));
  }
  return { lines, next: null };
}

/** Without a device, every change counts as this one's. A new change ends what Redo can reach. */
export async function undoView(ledger: Snapshot, device: string | undefined): Promise<UndoView> {
  const undo: Step[] = [];
  const redo: Step[] = [];
  let isPastLatestChange = false;

  for await (const { entry } of ledger.lines(device && TAGS.device(device))) {
    isPastLatestChange ||= entry.kind !== 'void';
    if (ledger.undone.has(entry.id)) continue;
    if (entry.kind === 'void') {
      const target =
        !isPastLatestChange && redo.length < STEPS_AHEAD && (await ledger.line(entry.entry));
      if (target && isListed(target)) {
        redo.push({ target: entry.id, line: await lineOf(ledger, target) });
      }
    } else if (isListed(entry) && entry.kind !== 'note') {
      if (undo.push({ target: entry.id, line: await lineOf(ledger, entry) }) === STEPS_AHEAD) break;
    }
  }
  return { undo, redo };
}

export async function lineOf(ledger: Snapshot, entry: Entry): Promise<Line> {
  if (entry.kind === 'note') return { entry, undoneAt: entry.undoneAt ?? null, fixed: 'only-text' };
  const undoneAt = ledger.undone.get(entry.id)?.at ?? null;
  return {
    entry,
    undoneAt,
    fixed: (await definesBoardWithScores(ledger, entry)) ? 'has-scores' : null,
  };
}

export async function receiptOf(ledger: Snapshot, id: string): Promise<Receipt> {
  const entry = await ledger.line(id);
  const [name] = entry ? playersOf(entry) : [];
  return name ? { name, status: ledger.undone.has(id) ? 'undone' : 'saved' } : null;
}

/** Whether other entries have put scores on a board that this one makes, or gives its rule. */
export async function definesBoardWithScores(ledger: Snapshot, entry: Entry): Promise<boolean> {
  for (const change of changesOf(entry)) {
    const defines = change.kind === 'new-monday' || ('rule' in change && change.rule !== undefined);
    if (!defines) continue;
    for await (const { entry: other } of ledger.lines(TAGS.board(change.board))) {
      if (other.id === entry.id || ledger.undone.has(other.id)) continue;
      if (changesOf(other).some((each) => !isHallChange(each))) return true;
    }
  }
  return false;
}

/** A void shows as a mark on the line that it undid. */
export function isListed(entry: Entry): boolean {
  return entry.kind !== 'void' && !(entry.kind === 'batch' && entry.cause === 'opening');
}
