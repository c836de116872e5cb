import type { Day } from '../calendar.ts';
import type { Steps } from '../steps.ts';
import type { Players } from './players.ts';
import { beats, type Rule } from './rules.ts';
import { MONDAY_BONUS } from './scoreBoard.ts';
import { joinTallies, type Tally } from './tally.ts';

export interface Place {
  readonly rank: number;
  readonly player: string;
  /** Points, or milliseconds. */
  readonly value: number;
}

/** A place as a screen shows it. */
export interface Standing extends Place {
  readonly name: string;
}

export interface Ranking {
  /** Best first. Of equal players, whoever reached the value first is listed first. */
  readonly places: readonly Place[];
  readonly placeOf: (player: string) => Place | undefined;
  /** The rank that this value would have. */
  readonly rankFor: (value: number) => number;
  /** The date of the first score, under which a Monday is filed. */
  readonly firstDay: Day | null;
}

/** Ranking more players than this in one go would hold up a page. */
const MOST_RANKED_AT_ONCE = 20_000;

/** `tallies` are by the ids that the scores carry. `bonuses` are the numbers of the bonus entries that stand. */
export function* rankPlayers(
  rule: Rule,
  tallies: ReadonlyMap<string, Tally>,
  bonuses: readonly number[],
  players: Pick<Players, 'survivorOf' | 'mergedIds' | 'banned'>,
): Steps<Ranking> {
  const isLarge = tallies.size > MOST_RANKED_AT_ONCE;
  const joined = new Map(tallies);
  for (const id of players.mergedIds) {
    const [tally, player] = [tallies.get(id), players.survivorOf(id)];
    if (tally) joined.set(player, joinTallies(rule, joined.get(player), tally));
    joined.delete(id);
  }
  for (const player of players.banned) joined.delete(player);
  if (isLarge) yield;

  const valueOf = ({ value, first }: Tally): number =>
    value + (bonuses.length && MONDAY_BONUS * bonuses.filter((seq) => first < seq).length);

  let earliest: Tally | undefined;
  const rows: { rank: number; player: string; value: number; reached: number }[] = [];
  joined.forEach((tally, player) => {
    const { reached, first } = tally;
    if (first < (earliest?.first ?? Infinity)) earliest = tally;
    rows.push({ rank: 0, player, value: valueOf(tally), reached: reached < 0 ? first : reached });
  });

  if (isLarge) yield;
  const sign = rule === 'fastest' ? 1 : -1;
  rows.sort((a, b) => sign * (a.value - b.value) || a.reached - b.reached);
  if (isLarge) yield;
  assignRanks(rows, ({ value }) => value);

  /** A search by halves, since every phone asks for its player's place after every score. */
  function rankFor(value: number): number {
    let [better, worse] = [0, rows.length];
    while (better < worse) {
      const middle = (better + worse) >> 1;
      if (beats(rule, rows[middle]?.value ?? value, value)) better = middle + 1;
      else worse = middle;
    }
    return better + 1;
  }

  return {
    places: rows,
    rankFor,
    placeOf(player) {
      const tally = joined.get(player);
      const value = tally && valueOf(tally);
      return value === undefined ? undefined : { rank: rankFor(value), player, value };
    },
    firstDay: earliest?.firstDay ?? null,
  };
}

/** Numbers rows that are sorted best first. Rows of equal value share a rank: 1, 2, 2, 4. */
export function assignRanks<Row extends { rank: number }>(
  rows: readonly Row[],
  valueOf: (row: Row) => number,
): void {
  rows.forEach((row, index) => {
    const ahead = rows[index - 1];
    row.rank = ahead && valueOf(ahead) === valueOf(row) ? ahead.rank : index + 1;
  });
}

/** The nearest place that is better than this one. */
export function placeAbove({ places }: Ranking, { rank }: Place): Place | undefined {
  return places[rank - 2];
}

/**
 * The one definition of a record: a new score gives a player a value that beats the leader's. A leader
 * who adds to their own total sets none, or every score of theirs would be one.
 */
export function isRecord(
  rule: Rule,
  after: Omit<Place, 'rank'>,
  leader: Place | undefined,
): boolean {
  if (!leader) return true;
  return (
    beats(rule, after.value, leader.value) && (rule !== 'total' || after.player !== leader.player)
  );
}

export function isOnPodium(rank: number): boolean {
  return rank <= 3;
}
