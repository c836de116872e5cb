import type { League } from '../domain/leagues/league.ts';
import {
  leagueStandings,
  putBoard,
  type LeaguePlace,
  type RankTable,
} from '../domain/leagues/standings.ts';
import { boardsOfLeague } from '../domain/scores/hall.ts';
import type { Place } from '../domain/scores/ranking.ts';
import type { Snapshot } from './snapshot.ts';

/** Like a snapshot, it shares memory with later tables, so do not keep it. */
export interface LeagueTable {
  /** Best first. */
  readonly places: readonly LeaguePlace[];
  readonly byPlayer: ReadonlyMap<string, LeaguePlace>;
}

interface KeptTable extends LeagueTable {
  /** A board's list of places stays the same object until the board changes, and so tells which one has. */
  readonly boards: readonly (readonly Place[])[];
  readonly ranks: RankTable;
}

const lastTables = new WeakMap<League, KeptTable>();

/** A league's standings. They are added up once for each change, however many read them. */
export async function leagueTable(ledger: Snapshot, league: League): Promise<LeagueTable> {
  const { nameOf } = await ledger.players();
  const boards: (readonly Place[])[] = [];
  for (const board of boardsOfLeague(ledger.hall, league)) {
    boards.push((await ledger.standings(board, league.days)).places);
  }
  const kept = lastTables.get(league);
  const last = kept?.boards.length === boards.length ? kept : undefined;
  const changed = [...boards.entries()].filter(([board, places]) => places !== last?.boards[board]);
  if (last && changed.length === 0) return last;

  const ranks: RankTable = last?.ranks ?? new Map();
  for (const [board, places] of changed) {
    putBoard(ranks, { board, boardCount: boards.length }, places);
  }
  const places = leagueStandings(league, ranks, nameOf);
  const byPlayer = new Map(places.map((place) => [place.player, place]));
  const table = { boards, ranks, places, byPlayer };
  lastTables.set(league, table);
  return table;
}
