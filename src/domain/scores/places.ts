import { addTo } from '../lists.ts';
import { numbersFor, ownersOf, scoreAt, undoneBy } from './amendments.ts';
import { changesOf, type Change, type Entry } from './entries.ts';
import type { Hall } from './hall.ts';
import { numbersIn, numbersOf, setsTotals, sourceOf, subjectOf } from './ledger.ts';
import type { Days } from './periods.ts';
import { playersOf } from './players.ts';
import { beats, type Rule } from './rules.ts';
import { countsIn, isWithin, scoreId, type Score } from './score.ts';
import { MONDAY_BONUS } from './scoreBoard.ts';
import type { Board } from './settings.ts';

/** The scores that a table is made of: one board's, of some days or else of All time. */
export interface Scope {
  readonly board: Board;
  readonly days?: Days | undefined;
  /** Leaves out the scores that came after this many entries. */
  readonly entries?: number | undefined;
}

/** What one player's scores come to under a board's rule. */
export interface Place {
  readonly player: string;
  /** Points, or milliseconds. */
  readonly value: number;
  /** The order of the score with which the value was reached, which breaks ties. */
  readonly reached: number;
}

/** A place that is still being added up. `first` is the order of the player's first score. */
type Tally = { -readonly [Key in keyof Place]: Place[Key] } & { readonly first: number };

/** The places of some players, or of everyone, in no order. A merged id stands for its survivor. */
export function placesOf(hall: Hall, scope: Scope, ids?: readonly string[]): Place[] {
  const { survivorOf, banOf } = hall.players;
  const { board, days } = scope;
  const wanted = ids && new Set(ids.map(survivorOf));
  const numbers = numbersWithin(hall, scope, ids);
  const isLeftOut = supersededTest(hall, numbers);
  const tallies = new Map<string, Tally>();

  for (const number of numbers) {
    const score = scoreAt(hall, number);
    const player = survivorOf(score.player);
    if (!countsIn(score, days) || wanted?.has(player) === false || isLeftOut(number)) continue;
    const { value, order, tie = order } = score;
    const tally = tallies.get(player);
    if (tally) addScore(board.rule, tally, score);
    else tallies.set(player, { player, value, reached: tie, first: order });
  }

  const bonuses = bonusesOn(hall, board).filter(({ kind }) => kind !== 'earlier');
  const places = [...tallies.values()].filter(({ player }) => !banOf(player));
  for (const { seq } of bonuses) {
    for (const place of places) if (place.first < seq) place.value += MONDAY_BONUS;
  }
  return places;
}

function addScore(rule: Rule, tally: Tally, { value, order, tie }: Score): void {
  const reached = tie ?? order;
  if (rule === 'total') {
    tally.value += value;
    if (value !== 0 || tie !== undefined) tally.reached = Math.max(tally.reached, reached);
  } else if (value === tally.value ? reached < tally.reached : beats(rule, value, tally.value)) {
    tally.value = value;
    tally.reached = reached;
  }
}

/** The numbers of the scores in a scope, oldest first: all of them, or those that some players have ever had. */
export function numbersWithin(
  hall: Hall,
  { board, days, entries = Infinity }: Scope,
  ids?: readonly string[],
): readonly number[] {
  const { survivorOf, idsOf } = hall.players;
  const numbers = ids
    ? numbersFor(hall, ids.map(survivorOf).flatMap(idsOf))
    : (hall.byBoard.get(board.id) ?? []);
  const end = hall.scoresBefore[entries + 1] ?? Infinity;
  return numbers.filter((number) => number < end && isInScope(hall, number, board, days));
}

function isInScope(hall: Hall, number: number, board: Board, days: Days | undefined): boolean {
  const { change, day } = sourceOf(hall, number);
  return isWithin(day, days) && change.board === board.id;
}

/**
 * Gives a test for whether a total that was set later takes the place of one of these scores, which are
 * on one board. It does so if the two were one player's then, and still are.
 */
function supersededTest(hall: Hall, numbers: readonly number[]): (number: number) => boolean {
  const { survivorOf } = hall.players;
  const totalsByPlayer = new Map<string, Score[]>();

  function supersedes(total: Score, number: number): boolean {
    const isLater = ({ seq }: { seq: number }): boolean => seq > total.order;
    const { order, player } = scoreAt(hall, number, isLater);
    if (order >= total.order) return false;
    if (player === total.player) return true;
    const then = playersOf(hall, isLater);
    return then.survivorOf(player) === then.survivorOf(total.player);
  }

  function test(number: number): boolean {
    if (totalsByPlayer.size === 0) return false;
    const own = totalsByPlayer.get(survivorOf(scoreAt(hall, number).player)) ?? [];
    return own.some((total) => supersedes(total, number));
  }

  const totals = numbers.filter((number) => setsTotals(sourceOf(hall, number).change));
  for (const number of totals.toReversed()) {
    const total = scoreAt(hall, number);
    if (total.stands && !test(number)) addTo(totalsByPlayer, survivorOf(total.player), total);
  }
  return test;
}

/** Whether All time leaves a score out, because its player's total was set later. */
export function isSuperseded(hall: Hall, { id, board, player }: Score): boolean {
  const { survivorOf, idsOf } = hall.players;
  const onBoard = numbersFor(hall, idsOf(survivorOf(player))).filter(
    (number) => sourceOf(hall, number).change.board === board,
  );
  return numbersOf(hall, [id]).some(supersededTest(hall, onBoard));
}

interface Bonus {
  readonly seq: number;
  readonly at: number;
  /** An `earlier` bonus is already part of scores that came from another hall. */
  readonly kind: 'first' | 'again' | 'earlier';
}

/** The Monday bonuses that stand, oldest first. */
export function bonusesOn(hall: Hall, { id }: Board): Bonus[] {
  const entries = (hall.bonuses.get(id) ?? []).filter(
    (entry) => !undoneBy(hall.amendments, entry.id),
  );
  return entries.flatMap((entry) =>
    changesOf(entry).flatMap((change): Bonus[] => {
      if (!('board' in change) || change.board !== id) return [];
      const seq = hall.seqs.get(entry.id) ?? 0;
      if (change.kind === 'bonus') {
        return [{ seq, at: entry.at, kind: change.again ? 'again' : 'first' }];
      }
      const at = change.kind === 'scores' ? change.bonusAt : undefined;
      return at === undefined ? [] : [{ seq, at, kind: 'earlier' }];
    }),
  );
}

const FOR_A_WHOLE_BOARD: readonly Change['kind'][] = ['scores', 'totals', 'clear', 'bonus'];

/** The players whose places an entry may change. Undefined if it may be anyone, as after an import. */
export function playersAffected(
  hall: Hall,
  entry: Entry,
  { board, days }: Scope,
): string[] | undefined {
  const ownersAmong = (numbers: readonly number[]): string[] =>
    numbers
      .filter((number) => isInScope(hall, number, board, days))
      .flatMap((number) => ownersOf(hall, number));

  const { change, row } = subjectOf(hall, entry);
  if (row) return ownersAmong(numbersOf(hall, [scoreId(change.id, row.index)]));

  const changes = changesOf(change);
  const onBoard = changes.filter((each) => 'board' in each && each.board === board.id);
  if (onBoard.some(({ kind }) => FOR_A_WHOLE_BOARD.includes(kind))) return undefined;
  const amended = onBoard.flatMap((each) => ('scores' in each ? each.scores : []));
  return [
    ...ownersAmong(onBoard.length > 0 ? numbersIn(hall, change.id) : []),
    ...ownersAmong(numbersOf(hall, amended)),
    ...changes.flatMap((each) => (each.kind === 'merge-players' ? [each.player, each.into] : [])),
    ...changes.flatMap((each) => (each.kind === 'ban' ? [each.player] : [])),
  ];
}
