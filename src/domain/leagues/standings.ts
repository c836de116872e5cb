// How places become points. One function scores a round, whether it is all of High scores or a week of a season.
import type { League } from './league.ts';

export interface LeaguePlace {
  readonly rank: number;
  readonly player: string;
  readonly points: number;
  /** The rank in each column of the table, which is a board or a round. It is 0 where the player has not played. */
  readonly ranks: readonly number[];
}

export interface Table {
  /** Best first. Players who share a rank are in no order. */
  readonly places: readonly LeaguePlace[];
  /** For each column, what each rank in it earns. */
  readonly worth: readonly (readonly number[])[];
}

/** A round's boards, as far as its points depend on them. */
export interface RankedBoards {
  /** By player: the rank on each board. */
  readonly ranks: Map<string, number[]>;
  /** By board: every player's rank, best first, and whether the winner has more than twice the second score. */
  readonly boards: { readonly ranks: readonly number[]; readonly isDoubled: boolean }[];
}

export function pointsFor(points: readonly number[], rank: number): number {
  if (rank === 0) return 0;
  const listed = Math.min(rank, points.length);
  return Math.max(0, (points[listed - 1] ?? 0) - (rank - listed));
}

export function scoreRound(
  { season, points, boardsThatCount }: League,
  ranked: RankedBoards,
): Table {
  const players = [...ranked.ranks].filter(([, ranks]) => ranks.some((rank) => rank > 0));
  const list = season ? (season.boardPoints ?? [players.length]) : points;
  const worth = ranked.boards.map(({ ranks, isDoubled }) => {
    const earned = worthOf(ranks, list, Boolean(season));
    return season?.bonus && isDoubled ? earned.with(1, (earned[1] ?? 0) + 1) : earned;
  });
  const places = players.map(([player, ranks]) => totalOf(player, ranks, worth, boardsThatCount));
  return { places: inOrder(places, (a, b) => b.points - a.points), worth };
}

/** A player's best rounds count, and equal totals are split by the best round that was dropped, then the next. */
export function scoreSeason({ points, season }: League, rounds: readonly Table[]): Table {
  const players = new Map<string, number[]>();
  const worth = rounds.map(({ places }, round) => {
    for (const { player, rank } of places) ranksOf(players, player, rounds.length)[round] = rank;
    const ranks = places.map(({ rank }) => rank);
    return worthOf(ranks, points, true);
  });
  const count = season?.roundsThatCount ?? null;
  const places = Array.from(players, ([player, ranks]) => totalOf(player, ranks, worth, count));
  return { places: inOrder(places, (a, b) => b.points - a.points || byDropped(a, b)), worth };
}

/** The final's order becomes the top of the season. A tie in it goes to the better seed, and it earns no points. */
export function withFinal(seeds: Table, final: Table): Table {
  const finalRanks = new Map(final.places.map(({ player, rank }) => [player, rank]));
  const places = seeds.places.map((seed) => {
    const inFinal = finalRanks.get(seed.player);
    const ranks = [...seed.ranks, inFinal ?? 0];
    return { ...seed, ranks, seed: seed.rank, inFinal: inFinal ?? finalRanks.size + 1 };
  });
  return {
    places: inOrder(places, (a, b) => a.inFinal - b.inFinal || a.seed - b.seed),
    worth: [...seeds.worth, []],
  };
}

/** A player's rank in each column. A newcomer is added first. */
export function ranksOf(players: Map<string, number[]>, player: string, columns: number): number[] {
  let ranks = players.get(player);
  if (!ranks) players.set(player, (ranks = Array<number>(columns).fill(0)));
  return ranks;
}

/** What each rank earns, given everyone's ranks, best first. With `splitsTies`, tied players split the points of their places. */
function worthOf(
  ranks: readonly number[],
  points: readonly number[],
  splitsTies: boolean,
): number[] {
  const worth = Array<number>(ranks.length + 1).fill(0);
  let sum = 0;
  // Points never rise, so the places after the first that earns nothing need no look.
  for (let place = 1; place <= ranks.length && (place === 1 || sum > 0); place += 1) {
    const rank = ranks[place - 1] ?? place;
    const tied = place - rank + 1;
    sum = (tied > 1 ? sum : 0) + pointsFor(points, splitsTies ? place : rank);
    worth[rank] = sum / tied;
  }
  return worth;
}

export function placeOf({ places }: Table, player: string): LeaguePlace | undefined {
  return places.find((place) => place.player === player);
}

export function earnedBy(ranks: readonly number[], worth: Table['worth']): number[] {
  return ranks.map((rank, column) => worth[column]?.[rank] ?? 0);
}

interface Total extends LeaguePlace {
  /** The points of the columns that do not count, best first. */
  readonly dropped: readonly number[];
}

/** Adds up a player's best columns. It runs for every player after every score, so it sorts only if it must. */
function totalOf(
  player: string,
  ranks: readonly number[],
  worth: Table['worth'],
  count: number | null,
): Total {
  const earned: number[] = [];
  ranks.forEach((rank, column) => {
    const points = worth[column]?.[rank];
    if (points) earned.push(points);
  });
  const hasTooMany = count !== null && earned.length > count;
  if (hasTooMany) earned.sort((a, b) => b - a);
  const dropped = hasTooMany ? earned.splice(count) : [];
  // The sum is rounded, so that equal sums of thirds are equal.
  const points = Math.round(earned.reduce((sum, each) => sum + each, 0) * 1e6) / 1e6;
  return { rank: 0, player, points, ranks, dropped };
}

function byDropped({ dropped: a }: Total, { dropped: b }: Total): number {
  let round = 0;
  while (round < a.length && a[round] === b[round]) round += 1;
  return (b[round] ?? 0) - (a[round] ?? 0);
}

/** Sorts the places, and gives each its rank. Those that compare as equal share one. */
function inOrder<Place extends { rank: number }>(
  places: readonly Place[],
  compare: (a: Place, b: Place) => number,
): Place[] {
  const sorted = places.toSorted(compare);
  sorted.forEach((place, index) => {
    const ahead = sorted[index - 1];
    place.rank = ahead && compare(ahead, place) === 0 ? ahead.rank : index + 1;
  });
  return sorted;
}
