import type { Day } from '../calendar.ts';
import { scoreAt } from './amendments.ts';
import type { Hall } from './hall.ts';
import { sourceOf } from './ledger.ts';
import { daysOf, type Period } from './periods.ts';
import { numbersWithin, placesOf, playersAffected, type Place, type Scope } from './places.ts';
import { beats, isLowerBetter, type Rule } from './rules.ts';
import { countsIn } from './score.ts';
import type { Board } from './settings.ts';

/** A place as a screen shows it. */
export interface Standing {
  readonly rank: number;
  readonly player: string;
  readonly name: string;
  readonly value: number;
}

export interface Ranking extends Scope {
  /** Best first. Of equal players, whoever reached the value first is listed first. */
  readonly places: readonly Place[];
  /** How many entries the hall had when this was worked out. */
  readonly asOf: number;
}

/** After more entries than this, it is quicker to rank a board afresh than to look at what they changed. */
const MAX_ENTRIES_BEHIND = 100;

const rankings = new WeakMap<Hall, Map<string, Ranking>>();

/** A board's ranking over All time or, if it is a named board, over a period that ends `today`. It is remembered. */
export function rankingOf(
  hall: Hall,
  board: Board,
  period: Period = 'all',
  today: Day = 0,
): Ranking {
  const days = board.kind === 'named' ? daysOf(period, today) : undefined;
  const remembered = rankings.get(hall) ?? new Map<string, Ranking>();
  const key = `${board.id} ${period}`;
  const ranking = rankBoard(hall, { board, days }, remembered.get(key));
  rankings.set(hall, remembered.set(key, ranking));
  return ranking;
}

/** Given the `last` ranking of the same scores, it counts only those players again whose scores have changed since. */
export function rankBoard(hall: Hall, scope: Scope, last?: Ranking): Ranking {
  const { board, days } = scope;
  const isAlike = last?.board.rule === board.rule && last.days?.last === days?.last;
  const changed = isAlike && playersChangedSince(hall, last.asOf, scope);
  const places = changed
    ? withNewPlaces(hall, last, changed)
    : placesOf(hall, scope).toSorted(bestFirst(board.rule));
  return { ...scope, places, asOf: hall.entries.length };
}

/** Whose places may have changed since the hall had `asOf` entries. Undefined if it may be anyone's. */
export function playersChangedSince(hall: Hall, asOf: number, scope: Scope): string[] | undefined {
  if (hall.entries.length - asOf > MAX_ENTRIES_BEHIND) return undefined;
  const lists = hall.entries.slice(asOf).map((entry) => playersAffected(hall, entry, scope));
  return lists.every((ids) => ids !== undefined) ? lists.flat() : undefined;
}

function withNewPlaces(hall: Hall, last: Ranking, ids: readonly string[]): readonly Place[] {
  if (ids.length === 0) return last.places;
  const outdated = new Set([...ids, ...ids.map(hall.players.survivorOf)]);
  const kept = last.places.filter(({ player }) => !outdated.has(player));
  return kept.concat(placesOf(hall, last, ids)).toSorted(bestFirst(last.board.rule));
}

function bestFirst(rule: Rule): (a: Place, b: Place) => number {
  const sign = isLowerBetter(rule) ? 1 : -1;
  return (a, b) => sign * (a.value - b.value) || a.reached - b.reached;
}

/** The rank that a value has. Equal values share one: 1, 2, 2, 4. It is a binary search, since every phone asks after every score. */
export function rankFor({ board, places }: Ranking, value: number): number {
  let [better, worse] = [0, places.length];
  while (better < worse) {
    const middle = (better + worse) >> 1;
    if (beats(board.rule, places[middle]?.value ?? value, value)) better = middle + 1;
    else worse = middle;
  }
  return better + 1;
}

/** The place that is next better than a rank, and the value that holds it. */
export function nextAbove(ranking: Ranking, rank: number): Pick<Standing, 'rank' | 'value'> | null {
  const above = ranking.places[rank - 2];
  return above ? { rank: rankFor(ranking, above.value), value: above.value } : null;
}

export function standingOf(hall: Hall, ranking: Ranking, { player, value }: Place): Standing {
  return { rank: rankFor(ranking, value), name: hall.players.nameOf(player), value, player };
}

/** A player's value on a board over All time, if they are on it. */
export function valueOn(hall: Hall, board: Board, player: string): number | undefined {
  return placesOf(hall, { board }, [player]).find((place) => place.player === player)?.value;
}

/** The date of the first score that counts, under which a Monday is filed. */
export function firstDayOf(hall: Hall, { board, days }: Scope): Day | null {
  const { banOf, survivorOf } = hall.players;
  const numbers = days ? numbersWithin(hall, { board, days }) : hall.byBoard.get(board.id);
  for (const number of numbers ?? []) {
    const score = scoreAt(hall, number);
    if (countsIn(score, days) && !banOf(survivorOf(score.player))) {
      return score.day ?? sourceOf(hall, number).entry.day;
    }
  }
  return null;
}

/** Whether any score stands on a board, a banned player's included. Those of the entry `except` are left out. */
export function hasScoresOn(hall: Hall, board: string, except?: string): boolean {
  return (hall.byBoard.get(board) ?? []).some(
    (number) =>
      sourceOf(hall, number).entry.id !== except && countsIn(scoreAt(hall, number), undefined),
  );
}

/**
 * The one definition of a record: a new score gives a player a value that beats the leader's. A leader
 * who adds to their own total sets none, or every score of theirs would be one.
 */
export function isRecord(
  rule: Rule,
  after: Pick<Place, 'player' | 'value'>,
  leader: Pick<Place, 'player' | 'value'> | undefined,
): boolean {
  if (!leader) return true;
  return (
    beats(rule, after.value, leader.value) && (rule !== 'total' || after.player !== leader.player)
  );
}

export function isOnPodium(rank: number): boolean {
  return rank <= 3;
}
