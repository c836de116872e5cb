// A league's tables are remembered, and after a change only the boards and rounds that it touched are ranked again.
import type { Day } from '../calendar.ts';
import type { Hall } from '../scores/hall.ts';
import type { Days } from '../scores/periods.ts';
import { playersChangedSince, rankBoard, type Ranking } from '../scores/ranking.ts';
import { isLowerBetter } from '../scores/rules.ts';
import { isWithin } from '../scores/score.ts';
import { boardsOfLeague, type Board } from '../scores/settings.ts';
import { calendarOf, type League } from './league.ts';
import {
  ranksOf,
  scoreRound,
  scoreSeason,
  withFinal,
  type RankedBoards,
  type Table,
} from './standings.ts';

/** One round of the calendar. Its table's columns are all of the league's boards. */
export interface Round extends Table {
  readonly days: Days;
  /** In a final, the players who are ranked. */
  readonly finalists: ReadonlySet<string> | undefined;
  readonly ranked: RankedBoards;
  /** By board, and only while the round takes new scores: hundreds of past rounds could not all keep theirs. */
  readonly rankings: ReadonlyMap<string, Ranking>;
}

interface LeagueTable extends Table {
  /** Every round of the calendar, played or not. */
  readonly rounds: readonly Round[];
}

interface Remembered extends LeagueTable {
  /** The settings, the players and the number of entries that the hall had when it was worked out. */
  readonly settings: string;
  readonly players: Hall['players'];
  readonly asOf: number;
}

const tables = new WeakMap<Hall, Map<string, Remembered>>();

export function leagueTable(hall: Hall, league: League): LeagueTable {
  const { players, entries } = hall;
  const remembered = tables.get(hall) ?? new Map<string, Remembered>();
  const known = remembered.get(league.id);
  if (known?.asOf === entries.length) return known;

  const boards = boardsOfLeague(hall.settings, league);
  const settings = JSON.stringify([league, boards.map(({ id, rule }) => [id, rule])]);
  const last = known?.settings === settings && known.players === players ? known : undefined;
  const calendar = calendarOf(league);
  const cut = league.season?.finalists;

  const changedIn = (days: Days, among: readonly Board[]): Board[] =>
    among.filter(
      (board) => !last || playersChangedSince(hall, last.asOf, { board, days })?.length !== 0,
    );
  const touched = changedIn(league.days, boards);

  function roundOf(days: Days, week: number, finalists?: ReadonlySet<string>): Round {
    const old = last?.rounds[week];
    const before = old && isSameSet(old.finalists, finalists) ? old : undefined;
    const changed = before ? changedIn(days, touched) : boards;
    if (before && changed.length === 0) return before;

    const isOver = days.last < (entries.at(-1)?.day ?? 0);
    const rankings = new Map(isOver ? [] : before?.rankings);
    const ranked = before?.ranked ?? { ranks: new Map(), boards: [] };
    for (const board of changed) {
      const ranking = rankingIn(hall, league, { days, finalists, rankings }, board);
      putBoard(ranked, boards.indexOf(board), boards.length, ranking);
      if (!isOver) rankings.set(board.id, ranking);
    }
    return { ...scoreRound(league, ranked), days, finalists, ranked, rankings };
  }

  const weeks = calendar.slice(0, cut ? -1 : undefined).map((days, week) => roundOf(days, week));
  const [only] = weeks;
  const seeds = only && !league.season ? only : scoreSeason(league, weeks.filter(hasScores));
  const finalDays = calendar[weeks.length];
  const finalists = seeds.places
    .filter(({ rank }) => rank <= (cut ?? 0))
    .map(({ player }) => player);
  const final = finalDays && roundOf(finalDays, weeks.length, new Set(finalists));
  const table = {
    ...(final && hasScores(final) ? withFinal(seeds, final) : seeds),
    rounds: final ? [...weeks, final] : weeks,
    settings,
    players,
    asOf: entries.length,
  };
  tables.set(hall, remembered.set(league.id, table));
  return table;
}

/** A week with no scores is no round, and has no column in the season's table. */
export function hasScores({ places }: Table): boolean {
  return places.length > 0;
}

export function roundOn(hall: Hall, league: League, day: Day): Round | undefined {
  return leagueTable(hall, league).rounds.find(({ days }) => isWithin(day, days));
}

/** The scores that a round ranks on one board. */
export function rankingIn(
  hall: Hall,
  { crown }: League,
  { days, finalists, rankings }: Pick<Round, 'days' | 'finalists' | 'rankings'>,
  board: Board,
): Ranking {
  const all = rankBoard(hall, { board, days, entries: crown?.entries }, rankings.get(board.id));
  return finalists
    ? { ...all, places: all.places.filter(({ player }) => finalists.has(player)) }
    : all;
}

function isSameSet(a?: ReadonlySet<string>, b?: ReadonlySet<string>): boolean {
  return a?.size === b?.size && [...(a ?? [])].every((player) => b?.has(player));
}

/** Replaces one board's ranks. */
function putBoard(
  table: RankedBoards,
  column: number,
  columns: number,
  { board, places }: Ranking,
): void {
  for (const ranks of table.ranks.values()) ranks[column] = 0;
  let rank = 0;
  const ranks = places.map(({ player, value }, index) => {
    if (value !== places[index - 1]?.value) rank = index + 1;
    ranksOf(table.ranks, player, columns)[column] = rank;
    return rank;
  });
  const [first = 0, second = Infinity] = places.slice(0, 2).map(({ value }) => value);
  const isDoubled = !isLowerBetter(board.rule) && first > Math.max(second, second * 2);
  table.boards[column] = { ranks, isDoubled };
}
