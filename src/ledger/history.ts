import { roleFor } from '../domain/scores/access.ts';
import { undoneBy } from '../domain/scores/amendments.ts';
import {
  boardsOf,
  changesOf,
  isHallChange,
  isReversal,
  type Entry,
  type Numbered,
} from '../domain/scores/entries.ts';
import { findBoard, type Board } from '../domain/scores/hall.ts';
import { scoresIn } from '../domain/scores/score.ts';
import { isAtLeast } from '../domain/sharing/roles.ts';
import type { ScoreStatus } from './outcome.ts';
import type { Snapshot } from './snapshot.ts';
import { TAGS } from './tags.ts';
import type { ViewContext } from './view.ts';

const LINES_A_PAGE = 25;
const STEPS_AHEAD = 5;

/** An entry in the history. An import's rows are left out. */
export interface Line {
  readonly entry: Entry;
  /** The change that the entry takes back or puts back, if it does. */
  readonly about: Entry | null;
  readonly boards: readonly Board[];
  /** The present names of the players whose scores it holds, by id. */
  readonly names: Readonly<Record<string, string>>;
  readonly undoneAt: number | null;
  /** Why the caller cannot take it back, if they cannot. */
  readonly fixed: 'has-scores' | 'only-text' | 'owner-only' | null;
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
  context: ViewContext,
  { board, player: name, before }: { board?: string; player?: string; before?: number },
): Promise<{ lines: Line[]; next: number | null }> {
  const { find, players: readPlayers } = context.ledger;
  const players = await readPlayers();
  const player = name && players.find(name);
  if (name && !player) return { lines: [], next: null };
  const entries: AsyncIterable<Numbered<Entry>> = player
    ? find.about(players.idsOf(player), { before })
    : find.summaries(board && TAGS.board(board), before);

  const lines: Line[] = [];
  for await (const { seq, entry } of entries) {
    if (seq === 0 || !isListed(entry)) continue;
    const line = await lineOf(context, entry);
    if (board && !line.boards.some(({ id }) => id === board)) continue;
    if (lines.length === LINES_A_PAGE) return { lines, next: seq + 1 };
    lines.push(line);
  }
  return { lines, next: null };
}

/** Undo goes through the caller's own changes, newest first. A new change ends what Redo can reach. */
export async function undoView(context: ViewContext): Promise<UndoView> {
  const { ledger, caller } = context;
  const undo: Step[] = [];
  const redo: Step[] = [];
  let isPastLatestChange = false;

  for await (const { entry } of ledger.find.summaries(
    caller.device && TAGS.device(caller.device),
  )) {
    isPastLatestChange ||= entry.kind !== 'void';
    // Each older step is judged as if the newer ones had been undone, since undoing a take-back revives its target.
    if (
      undoneBy(ledger.amendments, entry.id, ({ id }) => undo.some(({ target }) => target === id))
    ) {
      continue;
    }
    if (entry.kind === 'void') {
      const target =
        !isPastLatestChange &&
        redo.length < STEPS_AHEAD &&
        (await ledger.find.summary(entry.entry));
      if (target && isListed(target.entry)) {
        redo.push({ target: entry.id, line: await lineOf(context, target.entry) });
      }
    } else if (isListed(entry) && entry.kind !== 'note') {
      if (undo.push({ target: entry.id, line: await lineOf(context, entry) }) === STEPS_AHEAD) {
        break;
      }
    }
  }
  return { undo, redo };
}

export async function lineOf({ ledger, caller }: ViewContext, entry: Entry): Promise<Line> {
  const about = isReversal(entry)
    ? ((await ledger.find.summary(entry.entry))?.entry ?? null)
    : null;
  const row = 'row' in entry ? entry.row : undefined;
  const change = about ?? entry;
  const boards = (row ? [row.board] : boardsOf(change)).flatMap(
    (id) => findBoard(ledger.hall, id) ?? [],
  );
  const players = await ledger.players();
  const ids = changesOf(change).flatMap((each) => (each.kind === 'score' ? each.player : []));
  const names = Object.fromEntries(ids.map((id) => [id, players.nameOf(players.survivorOf(id))]));
  const line = { entry, about, boards, names };

  if (entry.kind === 'note') {
    return { ...line, undoneAt: entry.undoneAt ?? null, fixed: 'only-text' };
  }
  const undoneAt = undoneBy(ledger.amendments, entry.id)?.at ?? null;
  if (!row && !isAtLeast(caller.role, roleFor(change))) {
    return { ...line, undoneAt, fixed: 'owner-only' };
  }
  const isFixed = undoneAt === null && (await definesBoardWithScores(ledger, entry));
  return { ...line, undoneAt, fixed: isFixed ? 'has-scores' : null };
}

export async function receiptOf({ find, players }: Snapshot, id: string): Promise<Receipt> {
  const found = await find.summary(id);
  const [first] = found ? scoresIn(found) : [];
  const score = first && (await find.score(id, first.index));
  if (!score) return null;
  const { nameOf, survivorOf } = await players();
  return { name: nameOf(survivorOf(score.player)), status: score.stands ? 'saved' : 'undone' };
}

/** Whether other entries have put scores on a board that this one makes, or gives its rule. */
async function definesBoardWithScores(ledger: Snapshot, entry: Entry): Promise<boolean> {
  for (const change of changesOf(entry)) {
    const defines = change.kind === 'new-monday' || ('rule' in change && change.rule !== undefined);
    const board = defines && findBoard(ledger.hall, change.board);
    if (!board) continue;
    // The board is ranked last, since an import can make 200 boards that nobody is looking at.
    for await (const { entry: other } of ledger.find.summaries(TAGS.board(board.id))) {
      if (other.id === entry.id || undoneBy(ledger.amendments, other.id)) continue;
      if (changesOf(other).every(isHallChange)) continue;
      if ((await ledger.standings(board)).hasScores) return true;
      break;
    }
  }
  return false;
}

/** A void has no line of its own. It shows as a mark on the line that it undid. */
export function isListed(entry: Entry): boolean {
  return entry.kind !== 'void' && !(entry.kind === 'batch' && entry.cause === 'opening');
}
