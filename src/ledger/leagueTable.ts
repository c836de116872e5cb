import type { League } from '../domain/leagues/league.ts';
import { leagueStandings, type LeaguePlace } from '../domain/leagues/standings.ts';
import { boardsOfLeague } from '../domain/scores/hall.ts';
import type { Place } from '../domain/scores/ranking.ts';
import type { Snapshot } from './snapshot.ts';

export interface LeagueTable {
  /** Best first. */
  readonly places: readonly LeaguePlace[];
  readonly byPlayer: ReadonlyMap<string, LeaguePlace>;
}

/** A board's list of places stays the same object until the board changes, and so tells when to add up again. */
const lastTables = new WeakMap<League, LeagueTable & { boards: readonly (readonly Place[])[] }>();

/** A league's standings. They are added up once for each change, however many read them. */
export async function leagueTable(ledger: Snapshot, league: League): Promise<LeagueTable> {
  const boards: (readonly Place[])[] = [];
  for (const board of boardsOfLeague(ledger.hall, league)) {
    boards.push((await ledger.standings(board, league.days)).places);
  }
  const last = lastTables.get(league);
  if (
    last?.boards.length === boards.length &&
    last.boards.every((each, index) => each === boards[index])
  ) {
    return last;
  }

  const places = leagueStandings(league, boards);
  const table = { boards, places, byPlayer: new Map(places.map((place) => [place.player, place])) };
  lastTables.set(league, table);
  return table;
}
