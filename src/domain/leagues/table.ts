import type { Hall } from '../scores/hall.ts';
import { playersChangedSince, rankBoard, type Ranking } from '../scores/ranking.ts';
import { boardsOfLeague } from '../scores/settings.ts';
import type { League } from './league.ts';
import { leagueStandings, putBoard, type LeaguePlace, type RankTable } from './standings.ts';

export interface LeagueTable {
  /** Best first. */
  readonly places: readonly LeaguePlace[];
  readonly byPlayer: ReadonlyMap<string, LeaguePlace>;
}

interface RememberedTable extends LeagueTable {
  readonly ranks: RankTable;
  /** By board, and only while the league takes new scores: hundreds of past leagues could not all keep theirs. */
  readonly rankings: Map<string, Ranking>;
  /** The days and boards for which the ranks hold. */
  readonly scope: string;
  /** The league, the players and the number of entries that the hall had when it was worked out. */
  readonly league: League;
  readonly players: Hall['players'];
  readonly asOf: number;
}

const tables = new WeakMap<Hall, Map<string, RememberedTable>>();

/** A league's standings. They are remembered, and only the boards that have changed since are ranked again. */
export function leagueTable(hall: Hall, league: League): LeagueTable {
  const { players, entries } = hall;
  const remembered = tables.get(hall) ?? new Map<string, RememberedTable>();
  const known = remembered.get(league.id);
  if (known?.asOf === entries.length) return known;

  const { days } = league;
  const boards = boardsOfLeague(hall.settings, league);
  const scope = JSON.stringify([days, boards.map(({ id, rule }) => [id, rule])]);
  const last = known?.scope === scope ? known : undefined;
  const changed = boards.filter(
    (board) => !last || playersChangedSince(hall, last.asOf, { board, days })?.length !== 0,
  );

  const ranks: RankTable = last?.ranks ?? new Map();
  const isOver = days.last < (entries.at(-1)?.day ?? 0);
  const rankings = new Map(isOver ? [] : last?.rankings);
  for (const board of changed) {
    const ranking = rankBoard(hall, { board, days }, rankings.get(board.id));
    putBoard(ranks, { board: boards.indexOf(board), boardCount: boards.length }, ranking.places);
    if (!isOver) rankings.set(board.id, ranking);
  }
  const isSame = last?.league === league && last.players === players && changed.length === 0;
  const places = isSame ? last.places : leagueStandings(league, ranks, players.nameOf);
  const byPlayer = isSame ? last.byPlayer : new Map(places.map((place) => [place.player, place]));
  const table = { places, byPlayer, ranks, rankings, scope, league, players, asOf: entries.length };
  tables.set(hall, remembered.set(league.id, table));
  return table;
}
