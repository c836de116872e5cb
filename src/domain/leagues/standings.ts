// How places become points. One function scores a round, whether it is all of High scores or a week of a season.
import type { League } from './league.ts';

const { compare } = new Intl.Collator('en');

export interface LeaguePlace {
  readonly rank: number;
  readonly player: string;
  readonly name: string;
  readonly points: number;
  /** The rank in each column of the table, which is a board or a round. It is 0 where the player has not played. */
  readonly ranks: readonly number[];
}

export interface Table {
  /** Best first. */
  readonly places: readonly LeaguePlace[];
  readonly byPlayer: ReadonlyMap<string, LeaguePlace>;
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
  league: League,
  ranked: RankedBoards,
  nameOf: (player: string) => string,
): Table {
  const { season, points, boardsThatCount } = league;
  const players = [...ranked.ranks].filter(([, ranks]) => ranks.some((rank) => rank > 0));
  const list = season ? (season.boardPoints ?? [players.length]) : points;
  const worth = ranked.boards.map(({ ranks, isDoubled }) => {
    const earned = worthOf(ranks, list, Boolean(season));
    return season?.bonus && isDoubled ? earned.with(1, (earned[1] ?? 0) + 1) : earned;
  });
  const rows = players.map(([player, ranks]) => {
    const sum = sumOfBest(earnedBy(ranks, worth), boardsThatCount);
    return { player, name: nameOf(player), points: sum, ranks, merits: [sum] };
  });
  return { ...inOrder(rows), worth };
}

/** A player's best rounds count, and equal totals are split by the best round that was dropped, then the next. */
export function scoreSeason({ points, season }: League, rounds: readonly Table[]): Table {
  const best = season?.roundsThatCount ?? null;
  const worth = rounds.map(({ places }) =>
    worthOf(
      places.map(({ rank }) => rank),
      points,
      true,
    ),
  );
  const players = new Map<string, { name: string; ranks: number[] }>();
  rounds.forEach(({ places }, round) => {
    for (const { player, name, rank } of places) {
      const known = players.get(player) ?? { name, ranks: rounds.map(() => 0) };
      known.ranks[round] = rank;
      players.set(player, known);
    }
  });
  const rows = Array.from(players, ([player, { name, ranks }]) => {
    const earned = earnedBy(ranks, worth).toSorted((a, b) => b - a);
    const sum = sumOfBest(earned.slice(0, best ?? undefined), null);
    const dropped = best === null ? [] : earned.slice(best);
    return { player, name, points: sum, ranks, merits: [sum, ...dropped] };
  });
  return { ...inOrder(rows), worth };
}

/** The final's order becomes the top of the season. A tie in it goes to the better seed, and it earns no points. */
export function withFinal(seeds: Table, final: Table): Table {
  const rows = seeds.places.map((seed) => {
    const rank = final.byPlayer.get(seed.player)?.rank ?? 0;
    return { ...seed, ranks: [...seed.ranks, rank], merits: [Number(rank > 0), -rank, -seed.rank] };
  });
  return { ...inOrder(rows), worth: [...seeds.worth, []] };
}

/** What each rank earns, given everyone's ranks, best first. With `splitsTies`, tied players split the points of their places. */
function worthOf(
  ranks: readonly number[],
  points: readonly number[],
  splitsTies: boolean,
): number[] {
  const worth = Array<number>(ranks.length + 1).fill(0);
  let sum = 0;
  ranks.forEach((rank, index) => {
    const tied = index + 2 - rank;
    sum = (tied > 1 ? sum : 0) + pointsFor(points, splitsTies ? index + 1 : rank);
    worth[rank] = sum / tied;
  });
  return worth;
}

export function earnedBy(ranks: readonly number[], worth: Table['worth']): number[] {
  return ranks.map((rank, column) => worth[column]?.[rank] ?? 0);
}

/** It is rounded, so that equal sums of thirds are equal. It runs for every player after every score, so it sorts only if it must. */
function sumOfBest(points: readonly number[], count: number | null): number {
  const earned = points.filter((each) => each > 0);
  const dropped = Math.max(0, earned.length - (count ?? Infinity));
  const counted = dropped > 0 ? earned.toSorted((a, b) => a - b).slice(dropped) : earned;
  return Math.round(counted.reduce((sum, each) => sum + each, 0) * 1e6) / 1e6;
}

type Contender = Omit<LeaguePlace, 'rank'> & { readonly merits: readonly number[] };

/** A later merit only splits players whom the earlier ones leave equal. Those who stay equal share a rank, and are listed by name. */
function inOrder(rows: readonly Contender[]): Omit<Table, 'worth'> {
  const sorted = rows.toSorted((a, b) => lead(b, a) || compare(a.name, b.name));
  let rank = 0;
  const places = sorted.map((row, index) => {
    const ahead = sorted[index - 1];
    if (!ahead || lead(ahead, row) > 0) rank = index + 1;
    return { rank, player: row.player, name: row.name, points: row.points, ranks: row.ranks };
  });
  return { places, byPlayer: new Map(places.map((place) => [place.player, place])) };
}

function lead(a: Contender, b: Contender): number {
  const at = a.merits.findIndex((merit, index) => merit !== b.merits[index]);
  return at < 0 ? 0 : (a.merits[at] ?? 0) - (b.merits[at] ?? 0);
}
