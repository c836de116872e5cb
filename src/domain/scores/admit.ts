import { fail, ok, type Result } from '../result.ts';
import type { Steps } from '../steps.ts';
import { MONDAY_BONUS } from './scoreBoard.ts';
import type { Body, Change, HallChange } from './entries.ts';
import { ALL_TIME } from './boardIds.ts';
import { changeHall, findBoard, MOST_BOARDS, openMonday, type Board, type Hall } from './hall.ts';
import { changesNothing, planImport } from './importPlan.ts';
import type { Intent, IntentOf, Refusal } from './intents.ts';
import { findPlayer, nameKey } from './names.ts';
import { hallDay, isMonday } from './periods.ts';
import { merged, mergeFor, MOST_PLAYERS, fitsRule } from './rules.ts';
import { toColumns } from './schemas.ts';
import type { Standings } from './standings.ts';

/** The hall as it is now, and the standings of each board in `boardsFor` that it has. */
export interface HallState {
  readonly hall: Hall;
  readonly standings: ReadonlyMap<string, Readonly<Standings>>;
}

export type ChangeIntent = Exclude<Intent, { kind: 'void' }>;

type Admitted<Value = Body> = Result<Value, Refusal>;
type OpenBoard = Board & Readonly<Standings>;

/** The boards whose players an intent is about. */
export function boardsFor(hall: Hall, intent: ChangeIntent): string[] {
  if (intent.kind === 'game') {
    const filed = hall.pastMondays.find(({ id }) => id === intent.monday);
    const monday = isMonday(hallDay(intent.playedAt, hall.timeZone)) && (filed ?? openMonday(hall));
    return monday ? [ALL_TIME, monday.id] : [ALL_TIME];
  }
  if ('sheets' in intent) return intent.sheets.map(({ board }) => board);
  return 'board' in intent ? [intent.board] : [];
}

/** Checks an intent against the hall, and settles its spellings. `id` is the new entry's. */
export function* admit(state: HallState, intent: ChangeIntent, id: string): Steps<Admitted> {
  const { hall } = state;
  if ('sheets' in intent) return yield* admitRows(state, intent);
  if (intent.kind === 'new-board' || intent.kind === 'hall-settings') {
    return admitSetting(hall, intent);
  }
  if (intent.kind === 'game') {
    const scores = boardsFor(hall, intent).map((board) => admitScore(open(state, board), intent));
    return batch('game', scores);
  }

  const board = open(state, intent.board);
  if (!board) return fail('board-gone');
  const players = board.scores.size;
  switch (intent.kind) {
    case 'score': {
      const isTime = (intent.rule ?? board.rule) === 'fastest';
      return isTime === (board.rule === 'fastest') ? admitScore(board, intent) : fail('overtaken');
    }
    case 'edit':
      return admitEdit(board, intent);
    case 'remove': {
      const was = board.scores.get(intent.name);
      return was === undefined ? fail('player-gone') : ok({ ...intent, was });
    }
    case 'bonus':
      if (board.kind !== 'monday') return fail('overtaken');
      if (players === 0) return fail('nobody-there');
      if (board.bonusAt !== null && !intent.again) return fail('bonus-repeated');
      return [...board.scores.values()].every((value) => fitsRule('total', value + MONDAY_BONUS))
        ? ok({ kind: 'bonus', board: board.id, players })
        : fail('out-of-range');
    case 'file-monday':
      if (board.kind !== 'monday') return fail('overtaken');
      if (board.firstDay === null) return fail('nobody-there');
      return ok({ kind: 'new-monday', board: id, filedUnder: board.firstDay, players });
    default:
      return admitSetting(hall, intent);
  }
}

function open({ hall, standings }: HallState, id: string): OpenBoard | undefined {
  const board = findBoard(hall, id);
  const players = standings.get(id);
  return board && players && { ...board, ...players };
}

function admitScore(
  board: OpenBoard | undefined,
  { name: typed, value }: { name: string; value: number },
): Admitted<Change> {
  if (!board) return fail('board-gone');
  const { id, rule, scores } = board;
  const name = findPlayer(scores, typed) ?? typed;
  const was = scores.get(name);
  if (was === undefined && scores.size >= MOST_PLAYERS) return fail('board-full');
  const isInRange =
    fitsRule(rule, value) && fitsRule(rule, merged(rule, mergeFor(rule), was, value));
  return isInRange ? ok({ kind: 'score', board: id, name, value, was }) : fail('out-of-range');
}

/** A new value and a new name are one entry, so that neither can be applied without the other. */
function admitEdit({ id: board, rule, scores }: OpenBoard, edit: IntentOf<'edit'>): Admitted {
  const { name, was, value = was, to = name } = edit;
  if (!scores.has(name)) return fail('player-gone');
  if (scores.get(name) !== was) return fail('overtaken');
  if (!fitsRule(rule, value)) return fail('out-of-range');

  const changes: Change[] = value === was ? [] : [{ kind: 'replace', board, name, value, was }];
  const other = findPlayer(scores, to) ?? name;
  if (other !== name) {
    const merge = rule === 'total' ? edit.merge : 'best';
    if (!merge || !edit.merge) return fail('name-taken');
    if (!fitsRule(rule, merged(rule, merge, scores.get(other), value))) return fail('out-of-range');
    changes.push({ kind: 'merge', board, name, to: other, merge });
  } else if (to !== name) {
    changes.push({ kind: 'rename', board, name, to });
  }
  return changes.length === 0 ? fail('unchanged') : batch('edit', changes.map(ok));
}

function admitSetting(hall: Hall, change: HallChange): Admitted<HallChange> {
  const next = changeHall(hall, change);
  if (JSON.stringify(next) === JSON.stringify(hall)) return fail('unchanged');
  if (next.boards.length > MOST_BOARDS) return fail('too-many-boards');

  const name = 'board' in change && 'name' in change && change.name;
  const namesakes = next.boards.filter(
    (board) => name && board.kind === 'named' && nameKey(board.name) === nameKey(name),
  );
  return namesakes.length > 1 ? fail('board-name-taken') : ok(change);
}

function* admitRows(
  state: HallState,
  intent: IntentOf<'import' | 'race' | 'brought-in'>,
): Steps<Admitted> {
  const { kind, merge, clear, sheets } = intent;
  if (new Set(sheets.map(({ board }) => board)).size < sheets.length) return fail('malformed');
  const changes: Admitted<Change>[] = [];
  let { hall } = state;
  let isIdle = true;

  for (const sheet of sheets) {
    if (sheet.create && !findBoard(hall, sheet.board)) {
      const { hidden, ...create } = sheet.create;
      const made = admitSetting(hall, { kind: 'new-board', board: sheet.board, ...create });
      if (!made.ok) return made;
      hall = changeHall(hall, made.value);
      changes.push(made);
      if (hidden) changes.push(ok({ kind: 'board-settings', board: sheet.board, hidden }));
    }
    const board = findBoard(hall, sheet.board);
    if (!board) return fail('board-gone');

    const scores = state.standings.get(board.id)?.scores ?? new Map();
    const plan = yield* planImport(scores, board.rule, sheet, intent);
    if (plan.refusal) return fail(plan.refusal);
    isIdle &&= changesNothing(plan);
    const rows = { ...toColumns(plan.players), players: plan.players.size, merge, clear };
    changes.push(ok({ kind: 'rows', board: board.id, ...rows, bonusAt: sheet.bonusAt }));
    yield;
  }
  // A race that beats no best is still recorded: it counts for today and this month.
  return isIdle && kind === 'import' ? fail('unchanged') : batch(kind, changes);
}

function batch(
  cause: (Body & { kind: 'batch' })['cause'],
  admitted: readonly Admitted<Change>[],
): Admitted {
  const changes = admitted.flatMap((each) => (each.ok ? each.value : []));
  return admitted.find((each) => !each.ok) ?? ok({ kind: 'batch', cause, changes });
}
