import { findScore, scoreAt, undoneBy } from './amendments.ts';
import {
  boardsOf,
  changesOf,
  countScores,
  hasRows,
  isPlayerChange,
  isReversal,
  isScore,
  type Change,
  type Entry,
} from './entries.ts';
import { preview, type Hall } from './hall.ts';
import type { Refusal } from './intents.ts';
import { numbersIn, subjectOf } from './ledger.ts';
import { bonusesOn, numbersWithin, placesOf, playersAffected } from './places.ts';
import { firstDayOf, hasScoresOn, rankingOf } from './ranking.ts';
import { MAX_PLAYERS } from './rules.ts';
import { findBoard, openMonday, settingsRefusal, type Board } from './settings.ts';

// Undo, Redo, taking back, putting back, corrections and merges reach far: what they do depends on
// everything since. So they are judged here, by a preview of their outcome. A hall that already breaks a
// rule accepts every change that does not make it worse.

interface Effect {
  readonly before: Hall;
  readonly after: Hall;
  /** The changes that would be made or put back, or that would be taken back. */
  readonly changes: readonly Change[];
  readonly isTakenBack: boolean;
}

/** Why an entry that `admit` has made must be refused all the same, if it must. */
export function outcomeRefusal(before: Hall, entry: Entry): Refusal | undefined {
  const { change, row } = subjectOf(before, entry);
  const game = change.kind === 'batch' ? change.game : undefined;
  // `admit` foresees every other effect of new scores, of a bonus and of a new Monday.
  if (changesOf(entry).some((each) => isScore(each) || hasRows(each))) {
    return timesCounted(before, game) > 0 ? 'game-counted' : undefined;
  }
  if (entry.kind === 'bonus' || entry.kind === 'new-monday') return undefined;

  const after = preview(before, entry);
  if (timesCounted(after, game) > Math.max(1, timesCounted(before, game))) return 'game-counted';

  // A single score is judged as it is now, with its corrections.
  const score = isReversal(entry) ? findScore(after, change.id, row?.index) : undefined;
  const changes: readonly Change[] = score
    ? [{ ...score, kind: 'score', isTime: undefined }]
    : changesOf(change);
  const isTakenBack = score ? !score.stands : undoneBy(after.amendments, change.id) !== undefined;
  const effect = { before, after, changes, isTakenBack };

  // A merge adds up totals on every board.
  const boards = changes.some(({ kind }) => kind === 'merge-players')
    ? before.settings.boards.filter(({ rule }) => rule === 'total')
    : (score ? [score.board] : boardsOf(change)).flatMap(
        (id) => findBoard(before.settings, id) ?? findBoard(after.settings, id) ?? [],
      );
  const refusals = [
    ...changes.map((each) => changeRefusal(each, effect)),
    settingsRefusal(before.settings, after.settings),
    ...boards.map((board) => boardRefusal(board, entry, effect)),
    makesNamesakes(effect) ? ('name-taken' as const) : undefined,
  ];
  return refusals.find(Boolean);
}

/** How many postings of a word search have a standing score. */
function timesCounted(hall: Hall, game: string | undefined): number {
  const postings = hall.games.get(game ?? '') ?? [];
  return postings.filter(({ id }) =>
    numbersIn(hall, id).some((number) => scoreAt(hall, number).stands),
  ).length;
}

/** `board` has the rule that it had before the entry. */
function boardRefusal(board: Board, entry: Entry, { before, after }: Effect): Refusal | undefined {
  if (findBoard(after.settings, board.id)?.rule !== board.rule && hasScoresOn(after, board.id)) {
    return 'has-scores';
  }

  const ids = playersAffected(before, entry, { board });
  const [was, now] = [faultsOn(before, board, ids), faultsOn(after, board, ids)];
  if (now.firstBonuses > Math.max(1, was.firstBonuses)) return 'bonus-repeated';
  if (now.wrongKind > was.wrongKind) return 'wrong-kind';
  const newPlayers = now.players - was.players;
  if (newPlayers > 0 && rankingOf(before, board).places.length + newPlayers > MAX_PLAYERS) {
    return 'board-full';
  }
  return now.outOfRange > was.outOfRange ? 'out-of-range' : undefined;
}

/** Counts what a board's rules limit, among some players or among all. */
function faultsOn(
  hall: Hall,
  board: Board,
  ids: readonly string[] | undefined,
): Record<'players' | 'outOfRange' | 'wrongKind' | 'firstBonuses', number> {
  const places = placesOf(hall, { board }, ids);
  const isWrongKind = (number: number): boolean => {
    const { stands, isTime, isTotal } = scoreAt(hall, number);
    return stands && (isTime !== (board.rule === 'fastest') || (isTotal && board.rule !== 'total'));
  };
  return {
    players: places.length,
    outOfRange: places.filter(({ value }) => !Number.isSafeInteger(value)).length,
    wrongKind: numbersWithin(hall, { board }, ids).filter(isWrongKind).length,
    firstBonuses: bonusesOn(hall, board).filter(({ kind }) => kind !== 'again').length,
  };
}

function changeRefusal(
  change: Change,
  { changes, isTakenBack, before, after }: Effect,
): Refusal | undefined {
  const isBanned = (id: string): boolean =>
    before.players.banOf(before.players.survivorOf(id)) !== undefined;

  if (change.kind === 'new-monday') {
    // Mondays are filed in order, so only the latest filing can come or go.
    if (openMonday((isTakenBack ? before : after).settings)?.id !== change.board) {
      return 'overtaken';
    }
    const [filed] = after.settings.pastMondays;
    const hasItsDate = filed && firstDayOf(after, { board: filed }) === change.filedUnder;
    return isTakenBack || hasItsDate ? undefined : 'overtaken';
  }
  if (isPlayerChange(change)) {
    const involved =
      change.kind === 'merge-players' ? [change.player, change.into] : [change.player];
    if (change.kind === 'ban' && isTakenBack) return undefined;
    if (involved.some(isBanned)) return 'player-banned';
    const isMerged = involved.some((id) => before.players.survivorOf(id) !== id);
    return isMerged && !isTakenBack ? 'player-gone' : undefined;
  }

  if ('league' in change && !isTakenBack) {
    const league = after.settings.leagues.find(({ id }) => id === change.league);
    if (!league) return 'league-gone';
    if (change.kind === 'crown') {
      // Redoing a crowning must not shut out the scores for which the league was reopened.
      return countScores(before.entries.slice(change.entries)) > 0 ? 'overtaken' : undefined;
    }
    return change.boards?.some((id) => !findBoard(after.settings, id)) ? 'board-gone' : undefined;
  }

  const bringsScores =
    change.kind === 'remove-scores' || change.kind === 'clear' ? isTakenBack : !isTakenBack;
  if (!bringsScores || !('board' in change)) return undefined;
  const goesWithIt = changes.some(
    (each) => each.kind === 'new-board' && each.board === change.board,
  );
  if (!findBoard(after.settings, change.board) && !goesWithIt) return 'board-gone';
  const player =
    change.kind === 'score' ? change.player : change.kind === 'correct' && change.to?.player;
  return player && isBanned(player) ? 'player-banned' : undefined;
}

/** Two players can come to share a name only where one of them has been renamed at some time. */
function makesNamesakes({ before, after }: Effect): boolean {
  const names = after.amendments.playerChanges.flatMap(({ change }) =>
    change.kind === 'rename-player' ? [change.from, change.to] : [],
  );
  return names.some((name) => namesakes(after, name) > namesakes(before, name));
}

/** How many players share a name with the one to whom it leads. */
function namesakes({ players }: Hall, name: string): number {
  const holder = players.find(name);
  return holder && players.hasScores(holder) ? new Set(players.rivalsFor(holder, name)).size : 0;
}
