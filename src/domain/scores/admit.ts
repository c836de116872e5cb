import { fail, ok, type Result } from '../result.ts';
import { forEachInSteps, type Steps } from '../steps.ts';
import { ALL_TIME } from './boardIds.ts';
import { creditFor, creditor, type Credit } from './credit.ts';
import type { Body, Change, HallChange } from './entries.ts';
import {
  changeHall,
  findBoard,
  hallRefusal,
  openMonday,
  type Board,
  type WholeHall,
} from './hall.ts';
import { planImport, type ImportBase } from './importPlan.ts';
import type { Intent, IntentOf, RaceResults, Refusal } from './intents.ts';
import { hallDay, isMonday } from './periods.ts';
import type { Players } from './players.ts';
import type { Ranking } from './ranking.ts';
import { fitsRule, MOST_PLAYERS, valueAfter } from './rules.ts';
import type { Columns } from './schemas.ts';
import type { Score } from './score.ts';
import { MONDAY_BONUS } from './scoreBoard.ts';

export type OpenBoard = Board & Ranking & { readonly bonusAt: number | null };

/** As much of the hall as it takes to judge one intent. */
export interface HallState {
  readonly hall: WholeHall;
  readonly players: Players;
  /** The players as they were when a score was typed, if it has waited since. */
  readonly playersWhenTyped: Players;
  /** The boards in `boardsFor` that the hall has. */
  readonly boards: ReadonlyMap<string, OpenBoard>;
  /** The score that a correction is about, or the scores that a removal is about. */
  readonly scores: readonly Score[];
  readonly importBases: ReadonlyMap<string, ImportBase>;
}

export type ChangeIntent =
  Exclude<Intent, { kind: 'void' | 'take-back' | 'put-back' }> | RaceResults;

type Admitted<Value = Body> = Result<Value, Refusal>;

/** The boards whose standings an intent is judged by. */
export function boardsFor(hall: WholeHall, intent: ChangeIntent): string[] {
  if (intent.kind !== 'game') return 'board' in intent ? [intent.board] : [];
  const filed = hall.pastMondays.find(({ id }) => id === intent.monday);
  const monday = isMonday(hallDay(intent.playedAt, hall.timeZone)) && (filed ?? openMonday(hall));
  return monday ? [ALL_TIME, monday.id] : [ALL_TIME];
}

/** Checks an intent against the hall, and gives what the new entry, whose id is `id`, will record. */
export function* admit(state: HallState, intent: ChangeIntent, id: string): Steps<Admitted> {
  const { hall, players, boards } = state;
  const credit = creditor(players, id, state.playersWhenTyped);
  switch (intent.kind) {
    case 'score':
      return admitScore(players, boards.get(intent.board), credit(intent.name), intent);
    case 'game': {
      const scores = boardsFor(hall, intent).map((board) =>
        admitScore(players, boards.get(board), credit(intent.name), {
          value: intent.value,
          rule: 'total',
        }),
      );
      const changes = scores.flatMap((each) => (each.ok ? each.value : []));
      return (
        scores.find((each) => !each.ok) ??
        ok({ kind: 'batch', cause: 'game', changes, game: intent.game })
      );
    }
    case 'import':
      return yield* admitImport(state, intent, credit);
    case 'race': {
      const board = boards.get(intent.board);
      if (!board) return fail('board-gone');
      if (board.rule === 'fastest') return fail('wrong-kind');
      return ok({ kind: 'batch', cause: 'race', changes: [yield* rowsFor(board, intent, credit)] });
    }
    case 'correct':
      return admitCorrection(state, intent, credit);
    case 'set-total':
    case 'remove':
    case 'bonus':
    case 'file-monday': {
      const board = boards.get(intent.board);
      return board ? admitOnBoard(state, board, intent, id) : fail('board-gone');
    }
    case 'rename-player':
    case 'merge-players':
    case 'ban':
      return admitPlayerChange(players, intent);
    case 'new-league':
    case 'league-settings':
      return admitLeague(hall, intent);
    default:
      return admitSetting(hall, intent);
  }
}

function admitScore(
  players: Players,
  board: OpenBoard | undefined,
  credit: Credit,
  typed: Pick<IntentOf<'score'>, 'value' | 'rule'>,
): Admitted<Change> {
  if (!board) return fail('board-gone');
  const { id, rule, places } = board;
  const { value } = typed;
  if (((typed.rule ?? rule) === 'fastest') !== (rule === 'fastest')) return fail('wrong-kind');
  if (players.banOf(credit.player)) return fail('player-banned');
  const place = board.placeOf(credit.player);
  const was = place?.value;
  if (was === undefined && places.length >= MOST_PLAYERS) return fail('board-full');
  if (!fitsRule(rule, value) || !fitsRule(rule, valueAfter(rule, was, value))) {
    return fail('out-of-range');
  }
  const to = board.rankFor(valueAfter(rule, was, value));
  const climb = to < (place?.rank ?? Infinity) && { climb: { from: place?.rank, to } };
  return ok({ kind: 'score', board: id, ...credit, value, was, ...climb, ...kindOfValue(board) });
}

function admitCorrection(
  { hall, players, scores: [score] }: HallState,
  { was, value = was, name }: IntentOf<'correct'>,
  credit: (name: string) => Credit,
): Admitted {
  if (!score?.stands || score.value !== was) return fail('overtaken');
  const board = findBoard(hall, score.board);
  if (!board) return fail('board-gone');
  if (!fitsRule(board.rule, value)) return fail('out-of-range');

  const owner = players.survivorOf(score.player);
  const to = name === undefined ? undefined : credit(name);
  const isMoved = to !== undefined && to.player !== owner;
  if (isMoved && players.banOf(to.player)) return fail('player-banned');
  if (!isMoved && value === was) return fail('unchanged');
  return ok({
    kind: 'correct',
    board: board.id,
    scores: [score.id],
    players: [score.firstPlayer],
    from: players.nameOf(owner),
    was,
    ...(value !== was && { value }),
    ...(isMoved && { to }),
  });
}

function admitOnBoard(
  { players, scores }: HallState,
  { id: board, kind, rule, places, placeOf, bonusAt, firstDay }: OpenBoard,
  intent: IntentOf<'set-total' | 'remove' | 'bonus' | 'file-monday'>,
  id: string,
): Admitted {
  if (intent.kind === 'set-total') {
    const { player, was, value } = intent;
    if (rule !== 'total' || placeOf(player)?.value !== was) return fail('overtaken');
    if (value === was) return fail('unchanged');
    if (!fitsRule(rule, value - was)) return fail('out-of-range');
    return ok({
      kind: 'score',
      board,
      ...creditFor(players, player),
      value: value - was,
      was,
      playedOn: null,
    });
  }
  if (intent.kind === 'remove') {
    const place = placeOf(players.find(intent.name) ?? '');
    if (!place) return fail('player-gone');
    const [ids, firstPlayers] = [
      scores.map((each) => each.id),
      scores.map((each) => each.firstPlayer),
    ];
    const told = { name: players.nameOf(place.player), was: place.value };
    return ok({
      kind: 'remove-scores',
      board,
      scores: ids,
      players: [...new Set(firstPlayers)],
      ...told,
    });
  }

  if (kind !== 'monday') return fail('overtaken');
  if (firstDay === null) return fail('nobody-there');
  if (intent.kind === 'file-monday') {
    return ok({ kind: 'new-monday', board: id, filedUnder: firstDay, players: places.length });
  }
  if (bonusAt !== null && !intent.again) return fail('bonus-repeated');
  if (!places.every(({ value }) => fitsRule(rule, value + MONDAY_BONUS))) {
    return fail('out-of-range');
  }
  return ok({
    kind: 'bonus',
    board,
    players: places.length,
    ...(bonusAt !== null && { again: true }),
  });
}

function admitPlayerChange(
  players: Players,
  intent: IntentOf<'rename-player' | 'merge-players' | 'ban'>,
): Admitted {
  const { player } = intent;
  const involved = intent.kind === 'merge-players' ? [player, intent.into] : [player];
  const isGone = (id: string): boolean =>
    !players.roster.spellings.has(id) || players.survivorOf(id) !== id;
  if (involved.some(isGone)) return fail('player-gone');
  if (involved.some(players.banOf)) {
    return fail(intent.kind === 'ban' ? 'unchanged' : 'player-banned');
  }

  const from = players.nameOf(player);
  if (intent.kind === 'ban') return ok({ kind: 'ban', player, name: from });
  if (intent.kind === 'merge-players') {
    return intent.into === player
      ? fail('unchanged')
      : ok({ ...intent, from, to: players.nameOf(intent.into) });
  }
  if (intent.name === from) return fail('unchanged');
  if (players.rivalFor(player, intent.name)) return fail('name-taken');
  return ok({ kind: 'rename-player', player, from, to: intent.name });
}

function admitLeague(
  hall: WholeHall,
  intent: IntentOf<'new-league' | 'league-settings'>,
): Admitted {
  if (intent.boards?.some((id) => findBoard(hall, id)?.kind !== 'named')) return fail('board-gone');
  if (intent.kind === 'new-league') return admitSetting(hall, intent);
  const from = hall.leagues.find(({ id }) => id === intent.league)?.name;
  return from === undefined ? fail('league-gone') : admitSetting(hall, { ...intent, from });
}

function admitSetting(hall: WholeHall, change: HallChange): Admitted<HallChange> {
  const next = changeHall(hall, change);
  const refusal =
    JSON.stringify(next) === JSON.stringify(hall) ? 'unchanged' : hallRefusal(hall, next);
  return refusal ? fail(refusal) : ok(change);
}

function* admitImport(
  state: HallState,
  intent: IntentOf<'import'>,
  credit: (name: string) => Credit,
): Steps<Admitted> {
  const { sheets, clear, day } = intent;
  if (new Set(sheets.map(({ board }) => board)).size < sheets.length) return fail('malformed');
  const changes: Change[] = [];
  let { hall } = state;

  for (const sheet of sheets) {
    if (sheet.create && !findBoard(hall, sheet.board)) {
      const made = admitSetting(hall, { kind: 'new-board', board: sheet.board, ...sheet.create });
      if (!made.ok) return made;
      hall = changeHall(hall, made.value);
      changes.push(made.value);
    }
    const [board, base] = [findBoard(hall, sheet.board), state.importBases.get(sheet.board)];
    if (!board || !base) return fail('board-gone');

    const plan = yield* planImport(base, board.rule, sheet, intent);
    if (plan.refusal) return fail(plan.refusal);
    if (plan.changesNothing) continue;
    if (sheet.hidden && !board.hidden) {
      changes.push({ kind: 'board-settings', board: board.id, hidden: true });
    }
    if (clear) changes.push({ kind: 'clear', board: board.id });
    changes.push({ ...(yield* rowsFor(board, plan.scores, credit)), playedOn: day });
  }
  return changes.length === 0 ? fail('unchanged') : ok({ kind: 'batch', cause: 'import', changes });
}

function* rowsFor(
  board: Board,
  rows: Columns,
  credit: (name: string) => Credit,
): Steps<Change & { kind: 'scores' }> {
  const [players, names]: [string[], string[]] = [[], []];
  yield* forEachInSteps(rows.names, (typed) => {
    const { player, name } = credit(typed);
    players.push(player);
    names.push(name);
  });
  yield;
  return {
    kind: 'scores',
    board: board.id,
    players,
    names,
    values: rows.values,
    count: names.length,
    ...kindOfValue(board),
  };
}

function kindOfValue({ rule }: Board): { isTime?: true } {
  return rule === 'fastest' ? { isTime: true } : {};
}
