import * as v from 'valibot';
import { ok } from '../../result.ts';
import { countSchema } from '../../saved.ts';
import { isAtLeast } from '../../sharing/roles.ts';
import { roleFor } from '../access.ts';
import {
  firstScoreOf,
  numbersFor,
  removedBy,
  scoreAt,
  undoneBy,
  type Ignore,
} from '../amendments.ts';
import {
  boardsOf,
  changesOf,
  isGame,
  isListed,
  isReversal,
  isScore,
  summaryOf,
  type Change,
  type Entry,
} from '../entries.ts';
import type { Hall } from '../hall.ts';
import { findEntry, numbersIn, numbersOf, recordedScore, sourceOf, subjectOf } from '../ledger.ts';
import { isSuperseded } from '../places.ts';
import { hasScoresOn } from '../ranking.ts';
import { idSchema, nameSchema } from '../schemas.ts';
import { scoreId, type Score } from '../score.ts';
import { findBoard, type Board } from '../settings.ts';
import { defineView, type ViewContext } from './view.ts';

const LINES_PER_PAGE = 25;
const STEPS_AHEAD = 5;

/** An entry in the history. An import's rows are left out. */
export interface Line {
  readonly entry: Entry;
  /** The change that the entry takes back or puts back, if it does. */
  readonly about: Entry | null;
  readonly boards: readonly Board[];
  /** The present names of the players whose scores it holds, by id. */
  readonly names: Readonly<Record<string, string>>;
  /** If it is about one score: that score as it is now. */
  readonly score: ScoreNow | null;
  readonly undoneAt: number | null;
  /** Why the caller cannot take it back or put it back, if they cannot. */
  readonly fixed: 'has-scores' | 'only-text' | 'owner-only' | 'removed' | null;
}

interface ScoreNow extends Pick<Score, 'name' | 'value' | 'isTime'> {
  /** Whether the line's entry has it with another value or player. */
  readonly isCorrected: boolean;
  /** A total that was set later has taken its place in All time. */
  readonly isSuperseded: boolean;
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

/** What has become of a score. Only a guest's score can be `waiting` for approval, or `declined`. */
export type ScoreStatus = 'saved' | 'undone' | 'waiting' | 'declined';

export type Receipt = { readonly status: ScoreStatus; readonly name: string } | null;

export const HISTORY_VIEWS = {
  history: defineView({
    query: v.object({
      board: v.optional(idSchema),
      player: v.optional(nameSchema),
      /** The `next` of the page before. */
      before: v.optional(countSchema),
    }),
    access: 'staff',
    audience: 'role',
    answer: (context, query) => ok(historyPage(context, query)),
  }),

  undo: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'device',
    answer: (context) => ok(undoView(context)),
  }),

  /** Null if the ledger has no such entry. */
  entry: defineView({
    query: v.object({ id: idSchema }),
    access: 'staff',
    audience: 'role',
    answer(context, { id }) {
      const entry = findEntry(context.hall, id);
      return ok(entry ? lineOf(context, entry) : null);
    },
  }),

  /** What became of a score, under the name that it got. Null if the hall has not heard of it. */
  receipt: defineView({
    query: v.object({ id: idSchema }),
    access: 'staff',
    audience: 'role',
    answer: ({ hall }, { id }) => ok(receiptOf(hall, id)),
  }),
};

function historyPage(
  context: ViewContext,
  { board, player: name, before = Infinity }: { board?: string; player?: string; before?: number },
): { lines: Line[]; next: number | null } {
  const { hall } = context;
  const player = name && hall.players.find(name);
  if (name && !player) return { lines: [], next: null };
  const isAboutPlayer = player ? playerTest(hall, player) : () => true;

  const lines: Line[] = [];
  for (let seq = Math.min(before - 1, hall.entries.length); seq > 0; seq -= 1) {
    const entry = hall.entries[seq - 1];
    if (!entry || !isListed(entry) || !isAboutPlayer(entry)) continue;
    if (board && !boardsIn(hall, entry).includes(board)) continue;
    if (lines.length === LINES_PER_PAGE) return { lines, next: seq + 1 };
    lines.push(lineOf(context, entry));
  }
  return { lines, next: null };
}

function boardsIn(hall: Hall, entry: Entry): readonly string[] {
  const { change, row } = subjectOf(hall, entry);
  return row ? [row.board] : boardsOf(change);
}

/** Gives a test for whether an entry is about a player, or about a score that has ever been theirs. */
function playerTest(hall: Hall, player: string): (entry: Entry) => boolean {
  const ids = hall.players.idsOf(player);
  const numbers = numbersFor(hall, ids);
  const entries = new Set(numbers.map((number) => sourceOf(hall, number).entry));
  const scores = new Set(numbers.map((number) => recordedScore(hall, number).id));

  function concerns(change: Change): boolean {
    if ('scores' in change) return change.scores.some((id) => scores.has(id));
    if (change.kind === 'merge-players' && ids.includes(change.into)) return true;
    return 'player' in change && ids.includes(change.player);
  }
  return (entry) => {
    if (entry.kind === 'note') return ids.includes(entry.player ?? '');
    const { change, row } = subjectOf(hall, entry);
    return row
      ? scores.has(scoreId(change.id, row.index))
      : entries.has(change) || changesOf(change).some(concerns);
  };
}

/** Undo goes through the caller's own changes, newest first. A new change ends what Redo can reach. */
function undoView(context: ViewContext): UndoView {
  const { hall, caller } = context;
  const undo: Step[] = [];
  const redo: Step[] = [];
  // Each older step is judged as if the newer ones had been undone, since undoing a take-back revives its target.
  const isUndoneFirst: Ignore = ({ id }) => undo.some(({ target }) => target === id);
  let isPastLatestChange = false;

  for (let seq = hall.entries.length; seq > 0 && undo.length < STEPS_AHEAD; seq -= 1) {
    const entry = hall.entries[seq - 1];
    if (!entry || (caller.device && entry.device !== caller.device)) continue;
    isPastLatestChange ||= entry.kind !== 'void';
    if (goneAt(hall, entry, isUndoneFirst) !== null) continue;
    if (entry.kind === 'void') {
      const target = findEntry(hall, entry.entry);
      if (target && isListed(target) && !isPastLatestChange && redo.length < STEPS_AHEAD) {
        redo.push({ target: entry.id, line: lineOf(context, target) });
      }
    } else if (isListed(entry) && entry.kind !== 'note') {
      undo.push({ target: entry.id, line: lineOf(context, entry, null) });
    }
  }
  return { undo, redo };
}

/** When an entry stopped counting, or null if it counts. A score or a word search can also have gone with its player or its board. */
function goneAt(hall: Hall, entry: Entry, ignore?: Ignore): number | null {
  const undone = undoneBy(hall.amendments, entry.id, ignore);
  if (undone || !holdsOneScore(entry)) return undone?.at ?? null;
  const removals = numbersIn(hall, entry.id).map((number) =>
    removedBy(hall.amendments, recordedScore(hall, number), ignore),
  );
  return removals.every(Boolean) ? (removals[0]?.at ?? null) : null;
}

/** A word search is one score to its player, though it may be on two boards. */
function holdsOneScore(entry: Entry): boolean {
  return isScore(entry) || isGame(entry);
}

function lineOf({ hall, caller }: ViewContext, entry: Entry, undoneAt = goneAt(hall, entry)): Line {
  const { nameOf, survivorOf } = hall.players;
  const { change, row } = subjectOf(hall, entry);
  const about = isReversal(entry) && findEntry(hall, entry.entry);
  const ids = changesOf(change).flatMap((each) => (isScore(each) ? each.player : []));
  const line = {
    entry: summaryOf(entry),
    about: about ? summaryOf(about) : null,
    boards: boardsIn(hall, entry).flatMap((id) => findBoard(hall.settings, id) ?? []),
    names: Object.fromEntries(ids.map((id) => [id, nameOf(survivorOf(id))])),
    score: scoreNow(hall, change, row?.index),
  };

  if (entry.kind === 'note') {
    return { ...line, undoneAt: entry.undoneAt ?? null, fixed: 'only-text' };
  }
  if (!row && !isAtLeast(caller.role, roleFor(change))) {
    return { ...line, undoneAt, fixed: 'owner-only' };
  }
  if (undoneAt === null) {
    return { ...line, undoneAt, fixed: definesBoardWithScores(hall, entry) ? 'has-scores' : null };
  }
  const canPutBack = isScore(entry) || undoneBy(hall.amendments, entry.id);
  return { ...line, undoneAt, fixed: canPutBack ? null : 'removed' };
}

/** The score at `index` of an entry, the one that it holds, or the one that it corrects. */
function scoreNow(hall: Hall, entry: Entry, index: number | undefined): ScoreNow | null {
  const ownId = scoreId(entry.id, index ?? (isGame(entry) ? 0 : undefined));
  const [number] = numbersOf(hall, entry.kind === 'correct' ? entry.scores : [ownId]);
  if (number === undefined) return null;
  const [first, score] = [recordedScore(hall, number), scoreAt(hall, number)];
  const differs = score.value !== first.value || score.player !== first.player;
  return {
    name: hall.players.nameOf(hall.players.survivorOf(score.player)),
    value: score.value,
    isTime: score.isTime,
    isCorrected: differs && entry.kind !== 'correct',
    isSuperseded: isSuperseded(hall, score),
  };
}

export function receiptOf(hall: Hall, id: string): Receipt {
  const entry = findEntry(hall, id);
  const score = entry && holdsOneScore(entry) && firstScoreOf(hall, entry);
  if (!score) return null;
  const { nameOf, survivorOf } = hall.players;
  return { name: nameOf(survivorOf(score.player)), status: score.stands ? 'saved' : 'undone' };
}

/** Whether other entries have put scores on a board that this one makes, or gives its rule. */
function definesBoardWithScores(hall: Hall, entry: Entry): boolean {
  return changesOf(entry).some((change) => {
    const defines = change.kind === 'new-monday' || ('rule' in change && change.rule !== undefined);
    return defines && hasScoresOn(hall, change.board, entry.id);
  });
}
