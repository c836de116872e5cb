import type { Day } from '../calendar.ts';
import { canBeCrowned, MAX_WEEKS, weeksIn } from '../leagues/league.ts';
import { fail, ok, type Result } from '../result.ts';
import { findScore, undoneBy } from './amendments.ts';
import { ALL_TIME } from './boardIds.ts';
import { creditFinder, creditFor, type Credit, type Wait } from './credit.ts';
import {
  isListed,
  isReversal,
  isScore,
  type Body,
  type Change,
  type HallChange,
} from './entries.ts';
import type { Hall } from './hall.ts';
import { addRow, emptyRows, importBaseOf, planImport, type DatedRows } from './importPlan.ts';
import type { Intent, IntentOf, RaceResults, Refusal } from './intents.ts';
import { findEntry, numbersOf, recordedScore } from './ledger.ts';
import { isSavedName } from './names.ts';
import { hallDay, isMonday } from './periods.ts';
import { bonusesOn } from './places.ts';
import { firstDayOf, rankFor, rankingOf, valueOn } from './ranking.ts';
import {
  fitsRule,
  isLowerBetter,
  kindOfValue,
  MAX_SCORES,
  MAX_PLAYERS,
  valueAfter,
} from './rules.ts';
import type { Columns } from './schemas.ts';
import type { Score } from './score.ts';
import { MONDAY_BONUS } from './scoreBoard.ts';
import {
  changeSettings,
  findBoard,
  openMonday,
  settingsRefusal,
  type AllSettings,
  type Board,
} from './settings.ts';

type Admitted<Value = Body> = Result<Value, Refusal>;
type FindCredit = (name: string) => Credit;

/** Checks an intent against the hall, and gives what the new entry, whose id is `id`, will record. */
export function admit(hall: Hall, intent: Intent | RaceResults, id: string, wait: Wait): Admitted {
  const credit = creditFinder(hall, id, wait);
  switch (intent.kind) {
    case 'score':
      return admitScore(hall, credit(intent.name), intent);
    case 'game':
      return admitGame(hall, credit(intent.name), intent);
    case 'import':
      return admitImport(hall, intent, credit);
    case 'race': {
      const board = findBoard(hall.settings, intent.board);
      if (!board) return fail('board-gone');
      if (isLowerBetter(board.rule)) return fail('wrong-kind');
      const scores = { kind: 'scores', ...rowsFor(board, intent, credit) } as const;
      return ok({ kind: 'batch', cause: 'race', changes: [scores] });
    }
    case 'correct':
      return admitCorrection(hall, intent, credit);
    case 'set-total':
    case 'remove':
    case 'bonus':
    case 'file-monday': {
      const board = findBoard(hall.settings, intent.board);
      if (!board) return fail('board-gone');
      if (intent.kind === 'set-total') return admitTotal(hall, board, intent);
      if (intent.kind === 'remove') return admitRemoval(hall, board, intent.name);
      return admitEndOfMonday(hall, board, intent, id);
    }
    case 'rename-player':
    case 'merge-players':
    case 'ban':
      return admitPlayerChange(hall, intent);
    case 'void':
    case 'take-back':
    case 'put-back':
      return admitReversal(hall, intent);
    case 'new-league':
    case 'league-settings':
      return admitLeague(hall.settings, intent);
    case 'set-up':
      return admitSetUp(hall.settings, intent);
    case 'crown':
      return admitCrown(hall, intent, hallDay(wait.now, hall.settings.timeZone));
    default:
      return admitSetting(hall.settings, intent);
  }
}

function admitScore(
  hall: Hall,
  credit: Credit,
  typed: Pick<IntentOf<'score'>, 'board' | 'value' | 'rule'>,
): Admitted<Change> {
  const board = findBoard(hall.settings, typed.board);
  if (!board) return fail('board-gone');
  const { id, rule } = board;
  const { value } = typed;
  if (((typed.rule ?? rule) === 'fastest') !== (rule === 'fastest')) return fail('wrong-kind');
  if (hall.players.banOf(credit.player)) return fail('player-banned');

  const ranking = rankingOf(hall, board);
  const was = valueOn(hall, board, credit.player);
  const next = valueAfter(rule, was, value);
  if (was === undefined && ranking.places.length >= MAX_PLAYERS) return fail('board-full');
  if (!fitsRule(rule, value) || !fitsRule(rule, next)) return fail('out-of-range');

  const from = was === undefined ? undefined : rankFor(ranking, was);
  const to = rankFor(ranking, next);
  const climb = to < (from ?? Infinity) && { climb: { from, to } };
  return ok({ kind: 'score', board: id, ...credit, value, was, ...climb, ...kindOfValue(rule) });
}

/** A word search's points go to the all-time board, and to Monday's too if it was played on a Monday. */
function admitGame(hall: Hall, credit: Credit, intent: IntentOf<'game'>): Admitted {
  const { settings } = hall;
  const monday =
    settings.pastMondays.find(({ id }) => id === intent.monday) ?? openMonday(settings);
  const boards =
    monday && isMonday(hallDay(intent.playedAt, settings.timeZone))
      ? [ALL_TIME, monday.id]
      : [ALL_TIME];
  const changes: Change[] = [];
  for (const board of boards) {
    const score = admitScore(hall, credit, { board, value: intent.value, rule: 'total' });
    if (!score.ok) return score;
    changes.push(score.value);
  }
  return ok({ kind: 'batch', cause: 'game', changes, game: intent.game });
}

function admitCorrection(
  hall: Hall,
  { entry, index, was, value = was, name }: IntentOf<'correct'>,
  credit: FindCredit,
): Admitted {
  const { players } = hall;
  const score = findScore(hall, entry, index);
  if (!score?.stands || score.value !== was) return fail('overtaken');
  const board = findBoard(hall.settings, score.board);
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
    ...chosen(hall, [score]),
    from: players.nameOf(owner),
    was,
    ...(value !== was && { value }),
    ...(isMoved && { to }),
  });
}

function admitTotal(
  hall: Hall,
  board: Board,
  { player, was, value }: IntentOf<'set-total'>,
): Admitted {
  if (board.rule !== 'total' || valueOn(hall, board, player) !== was) return fail('overtaken');
  if (value === was) return fail('unchanged');
  return ok({ kind: 'total', board: board.id, ...creditFor(hall, player), value, was });
}

function admitRemoval(hall: Hall, board: Board, name: string): Admitted {
  const { find, nameOf, scoresOf } = hall.players;
  const player = find(name) ?? '';
  const was = valueOn(hall, board, player);
  if (was === undefined) return fail('player-gone');
  const scores = scoresOf(player).filter((score) => score.stands && score.board === board.id);
  return ok({
    kind: 'remove-scores',
    board: board.id,
    ...chosen(hall, scores),
    name: nameOf(player),
    was,
  });
}

/** The ids of the scores, and the players for whom they were first entered. */
function chosen(hall: Hall, scores: readonly Score[]): { scores: string[]; players: string[] } {
  const ids = scores.map(({ id }) => id);
  const players = numbersOf(hall, ids).map((number) => recordedScore(hall, number).player);
  return { scores: ids, players: [...new Set(players)] };
}

function admitEndOfMonday(
  hall: Hall,
  board: Board,
  intent: IntentOf<'bonus' | 'file-monday'>,
  id: string,
): Admitted {
  if (board.kind !== 'monday') return fail('overtaken');
  const firstDay = firstDayOf(hall, { board });
  if (firstDay === null) return fail('nobody-there');
  const { places } = rankingOf(hall, board);
  if (intent.kind === 'file-monday') {
    return ok({ kind: 'new-monday', board: id, filedUnder: firstDay, players: places.length });
  }
  const hasHadBonus = bonusesOn(hall, board).length > 0;
  if (hasHadBonus && !intent.again) return fail('bonus-repeated');
  if (!places.every(({ value }) => fitsRule(board.rule, value + MONDAY_BONUS))) {
    return fail('out-of-range');
  }
  return ok({
    kind: 'bonus',
    board: board.id,
    players: places.length,
    ...(hasHadBonus && { again: true }),
  });
}

function admitPlayerChange(
  { players, byPlayer }: Hall,
  intent: IntentOf<'rename-player' | 'merge-players' | 'ban'>,
): Admitted {
  const { player } = intent;
  const involved = intent.kind === 'merge-players' ? [player, intent.into] : [player];
  if (involved.some((id) => !byPlayer.has(id) || players.survivorOf(id) !== id)) {
    return fail('player-gone');
  }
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
  if (players.rivalsFor(player, intent.name).length > 0) return fail('name-taken');
  return ok({ kind: 'rename-player', player, from, to: intent.name });
}

function admitReversal(hall: Hall, intent: IntentOf<'void' | 'take-back' | 'put-back'>): Admitted {
  const target = findEntry(hall, intent.entry);
  if (!target || target.kind === 'note') return fail('overtaken');
  const isUndone = undoneBy(hall.amendments, target.id) !== undefined;

  if (intent.kind === 'void') {
    const change = target.kind === 'void' ? findEntry(hall, target.entry) : target;
    return change && isListed(change) && !isUndone
      ? ok({ kind: 'void', entry: target.id })
      : fail('overtaken');
  }
  const { kind, entry, index } = intent;
  const score = findScore(hall, entry, index);
  if (index !== undefined) {
    if (!score || score.stands === (kind === 'put-back')) return fail('overtaken');
    const { board, name, value } = score;
    const [player = score.player] = chosen(hall, [score]).players;
    return ok({ kind, entry, row: { index, board, player, name, value } });
  }
  if (isReversal(target) || !isListed(target)) return fail('overtaken');
  if (kind === 'take-back') return isUndone ? fail('overtaken') : ok({ kind, entry });
  // A single score may also have gone with its player or its board, and can be put back from there too.
  const stands = isScore(target) ? score?.stands : !isUndone;
  return stands ? fail('overtaken') : ok({ kind, entry });
}

function admitLeague(
  settings: AllSettings,
  intent: IntentOf<'new-league' | 'league-settings'>,
): Admitted {
  if (intent.boards?.some((id) => findBoard(settings, id)?.kind !== 'named')) {
    return fail('board-gone');
  }
  const old = settings.leagues.find(({ id }) => id === intent.league);
  const { season, days } = { ...old, ...intent };
  if (season && days && weeksIn(days) > MAX_WEEKS) return fail('malformed');
  if (intent.kind === 'new-league') return admitSetting(settings, intent);
  return old ? admitSetting(settings, { ...intent, from: old.name }) : fail('league-gone');
}

function admitSetUp(settings: AllSettings, { name, boards }: IntentOf<'set-up'>): Admitted {
  const changes: HallChange[] = boards
    .filter(({ board }) => !findBoard(settings, board))
    .map((each) => ({ kind: 'new-board', ...each }));
  if (name !== undefined && name !== settings.name) {
    changes.unshift({ kind: 'hall-settings', name });
  }
  return changes.length > 0 ? ok({ kind: 'batch', cause: 'set-up', changes }) : fail('unchanged');
}

function admitCrown({ settings, entries }: Hall, intent: IntentOf<'crown'>, today: Day): Admitted {
  const league = settings.leagues.find(({ id }) => id === intent.league);
  if (!league) return fail('league-gone');
  if (!canBeCrowned(league, today)) return fail(league.crown ? 'unchanged' : 'league-open');
  return ok({ ...intent, name: league.name, entries: entries.length, on: today });
}

function admitSetting(settings: AllSettings, change: HallChange): Admitted<HallChange> {
  const next = changeSettings(settings, change);
  const refusal =
    JSON.stringify(next) === JSON.stringify(settings)
      ? 'unchanged'
      : settingsRefusal(settings, next);
  return refusal ? fail(refusal) : ok(change);
}

function admitImport(hall: Hall, intent: IntentOf<'import'>, credit: FindCredit): Admitted {
  const { sheets, add, clear, again = add } = intent;
  const rowCount = sheets.reduce((sum, { names }) => sum + names.length, 0);
  if (hall.sources.length - 1 + rowCount > MAX_SCORES) return fail('hall-full');
  const names = new Set(sheets.flatMap((sheet) => sheet.names));
  const hasBoardTwice = new Set(sheets.map(({ board }) => board)).size < sheets.length;
  if (hasBoardTwice || ![...names].every(isSavedName)) return fail('malformed');

  const changes: Change[] = [];
  let { settings } = hall;
  for (const { day = intent.day, ...sheet } of sheets) {
    if (sheet.create && !findBoard(settings, sheet.board)) {
      const making = { kind: 'new-board', board: sheet.board, ...sheet.create } as const;
      const made = admitSetting(settings, making);
      if (!made.ok) return made;
      settings = changeSettings(settings, made.value);
      changes.push(made.value);
    }
    const board = findBoard(settings, sheet.board);
    if (!board) return fail('board-gone');
    const setsTotals = board.rule === 'total' && !add;
    const { days = sheet.names.map(() => day) } = sheet;
    if (setsTotals && days.some((each) => each !== null)) return fail('dated-totals');

    const base = importBaseOf(hall, findBoard(hall.settings, board.id));
    const plan = planImport(base, board.rule, { ...sheet, days }, { add, clear, again });
    if (plan.refusal) return fail(plan.refusal);
    if (plan.changesNothing) continue;
    if (sheet.hidden && !board.hidden) {
      changes.push({ kind: 'board-settings', board: board.id, hidden: true });
    }
    if (clear) changes.push({ kind: 'clear', board: board.id });
    for (const [playedOn, scores] of byDay(plan.scores)) {
      const rows = rowsFor(board, scores, credit);
      changes.push(
        setsTotals ? { kind: 'totals', ...rows } : { kind: 'scores', ...rows, playedOn },
      );
    }
  }
  return changes.length === 0 ? fail('unchanged') : ok({ kind: 'batch', cause: 'import', changes });
}

/** The earliest day comes first, since whoever reached a score first is listed first. */
function byDay({ names, values, days }: DatedRows): [Day | null, Columns][] {
  const groups = new Map<Day | null, ReturnType<typeof emptyRows>>();
  days.forEach((day, row) => {
    const group = groups.get(day) ?? emptyRows();
    groups.set(day, group);
    addRow(group, names[row] ?? '', values[row] ?? NaN, day);
  });
  return [...groups].toSorted(([a], [b]) => (a ?? 0) - (b ?? 0));
}

function rowsFor(
  board: Board,
  { names, values }: Columns,
  credit: FindCredit,
): Omit<Change & { kind: 'scores' }, 'kind'> {
  const credits = names.map((name) => credit(name));
  return {
    board: board.id,
    players: credits.map(({ player }) => player),
    names: credits.map(({ name }) => name),
    values,
    count: names.length,
    ...kindOfValue(board.rule),
  };
}
