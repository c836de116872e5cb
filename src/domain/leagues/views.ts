import * as v from 'valibot';
import type { Day } from '../calendar.ts';
import { fail, ok } from '../result.ts';
import { countSchema } from '../saved.ts';
import { decide } from '../scores/decide.ts';
import type { Hall } from '../scores/hall.ts';
import { intentSchema } from '../scores/intents.ts';
import { standingOf } from '../scores/ranking.ts';
import { idSchema, searchSchema } from '../scores/schemas.ts';
import { boardsOfLeague, isLeagueHidden } from '../scores/settings.ts';
import {
  defineView,
  pageFields,
  pageOf,
  visibleSettings,
  type Page,
  type ViewContext,
} from '../scores/views/view.ts';
import { awaitsScores, endOf, leagueStatus, type League, type LeagueStatus } from './league.ts';
import { rowOf, type LeagueRow } from './rows.ts';
import type { LeaguePlace } from './standings.ts';
import { hasScores, leagueTable, rankingIn, roundOn, type Round } from './table.ts';
import { upsetsBy } from './upsets.ts';

/** Of more players than this who tie for first place, the others are only counted. */
const MAX_LEADERS = 24;

const { compare } = new Intl.Collator('en');

export interface LeagueSummary {
  readonly league: League;
  /** True also if one of its boards is hidden. */
  readonly isHidden: boolean;
  readonly status: LeagueStatus;
  readonly players: number;
  /** Who is first. Once the league is finished, these are its champions. */
  readonly leaders: readonly Omit<LeagueRow, 'ranks'>[];
  readonly leaderCount: number;
}

export interface RoundHead {
  /** Its first day, by which it is asked for. */
  readonly day: Day;
  /** From 1, or null for the final. */
  readonly number: number | null;
}

/** The columns of the rows' `ranks` are a season's `rounds`, or else the boards, which every phone has already. */
export interface LeaguePage extends LeagueSummary, Page<LeagueRow> {
  readonly rounds?: readonly RoundHead[];
  /** How many rows stand above the finalists' cut. */
  readonly cut?: number | undefined;
  /** Given if the page is that of one round, with the ids of the boards that were played in it. */
  readonly round?: RoundHead & { readonly boards: readonly string[] };
  readonly awaitsScores: boolean;
}

export const LEAGUE_VIEWS = {
  leagues: defineView({
    query: v.object({ when: v.picklist(['current', 'past']), ...pageFields }),
    access: 'guest',
    audience: 'role',
    parts: (context, query) =>
      pageOf(
        leaguesOf(context, query.when),
        query,
        (league) => () => leagueTable(context.hall, league),
      ).rows,
    answer: (context, query) =>
      ok(pageOf(leaguesOf(context, query.when), query, (league) => summaryOf(context, league))),
  }),

  /** A league's table or, given a `day`, that of the season's round on it. Null if the caller can see no such thing. */
  league: defineView({
    query: v.object({ league: searchSchema, day: v.optional(countSchema), ...pageFields }),
    access: 'guest',
    audience: 'role',
    answer(context, query) {
      const league = visibleLeague(context, query.league);
      return ok(league ? leaguePage(context, league, query) : null);
    },
  }),

  /** The scores that a league ranks on one board, in the round of a day. */
  'league-board': defineView({
    query: v.object({ league: searchSchema, day: countSchema, board: searchSchema, ...pageFields }),
    access: 'guest',
    audience: 'role',
    answer(context, query) {
      const { hall } = context;
      const league = visibleLeague(context, query.league);
      const round = league && roundOn(hall, league, query.day);
      const board =
        league && boardsOfLeague(hall.settings, league).find(({ id }) => id === query.board);
      if (!round || !board) return fail('board-gone');
      const ranking = rankingIn(hall, league, round, board);
      return ok(pageOf(ranking.places, query, (place) => standingOf(hall, ranking, place)));
    },
  }),

  /** All of a league's rows at once, for an export. */
  'whole-league': defineView({
    query: v.object({ league: idSchema }),
    access: 'staff',
    audience: 'role',
    answer(context, query) {
      const league = visibleLeague(context, query.league);
      const page = league && leaguePage(context, league, { limit: Infinity });
      if (!page) return fail('league-gone');
      return ok({ ...page, boards: boardsOfLeague(context.hall.settings, league) });
    },
  }),

  /** The champions and finalists that a change would alter. A desk asks before it sends the change. */
  upsets: defineView({
    query: v.object({ intent: intentSchema }),
    access: 'staff',
    audience: 'role',
    answer({ hall, today }, { intent }) {
      const at = hall.entries.at(-1)?.at ?? 0;
      const entries = decide(hall, { id: 'trial', at, device: 'trial', role: 'owner', intent }, at);
      return ok(entries.ok ? upsetsBy(hall, entries.value, today) : []);
    },
  }),

  /** The names of the leagues that are hidden whenever this board is. */
  'leagues-on-board': defineView({
    query: v.object({ board: idSchema }),
    access: 'staff',
    audience: 'role',
    answer({ hall }, { board }) {
      const leagues = hall.settings.leagues.filter(
        ({ boards, hidden }) => !hidden && boards.includes(board),
      );
      return ok(leagues.map(({ name }) => name));
    },
  }),
};

/** Current leagues come with the one that ends first, and past leagues with the latest. */
function leaguesOf(context: ViewContext, when: 'current' | 'past'): League[] {
  const isPast = when === 'past';
  const awaited = context.awaited();
  return visibleSettings(context)
    .leagues.filter(
      (league) => (leagueStatus(league, context.today, awaited) === 'finished') === isPast,
    )
    .toSorted((a, b) => (isPast ? endOf(b) - endOf(a) : a.days.last - b.days.last));
}

function visibleLeague(context: ViewContext, id: string): League | undefined {
  return visibleSettings(context).leagues.find((league) => league.id === id);
}

function summaryOf({ hall, today, awaited }: ViewContext, league: League): LeagueSummary {
  const { places } = leagueTable(hall, league);
  const first = places.filter(({ rank }) => rank === 1);
  return {
    league,
    isHidden: isLeagueHidden(hall.settings, league),
    status: leagueStatus(league, today, awaited()),
    players: places.length,
    leaders: pageOfPlaces(
      hall,
      first,
      { limit: MAX_LEADERS },
      ({ rank, player, name, points }) => ({ rank, player, name, points }),
    ).rows,
    leaderCount: first.length,
  };
}

function leaguePage(
  context: ViewContext,
  league: League,
  query: { day?: Day | undefined; limit: number; offset?: number },
): LeaguePage | null {
  const { hall } = context;
  const table = leagueTable(hall, league);
  const played = table.rounds.filter(hasScores);
  const summary = {
    ...summaryOf(context, league),
    awaitsScores: awaitsScores(league, context.awaited()),
  };
  const headOf = ({ days, finalists }: Round): RoundHead => ({
    day: days.first,
    number: finalists ? null : 1 + played.filter((each) => each.days.first < days.first).length,
  });

  if (query.day === undefined || !league.season) {
    const page = pageOfPlaces(hall, table.places, query, (place) =>
      rowOf(league, table.worth, place),
    );
    const season = { rounds: played.map(headOf), cut: table.rounds.at(-1)?.finalists?.size };
    return { ...summary, ...page, ...(league.season && season) };
  }
  const round = roundOn(hall, league, query.day);
  if (!round) return null;
  const isPlayed = (_: unknown, column: number): boolean =>
    Boolean(round.ranked.boards[column]?.ranks.length);
  const boards = boardsOfLeague(hall.settings, league)
    .filter(isPlayed)
    .map(({ id }) => id);
  const worth = round.worth.filter(isPlayed);
  const page = pageOfPlaces(hall, round.places, query, (place) =>
    rowOf(league, worth, { ...place, ranks: place.ranks.filter(isPlayed) }),
  );
  return { ...summary, ...page, round: { ...headOf(round), boards } };
}

/** Players who share a rank are listed by name. Names are slow to find and compare, so only the page's ranks get them. */
function pageOfPlaces<Row>(
  { players }: Hall,
  places: readonly LeaguePlace[],
  query: { limit: number; offset?: number },
  toRow: (place: LeaguePlace & { name: string }) => Row,
): Page<Row> {
  const { rows: ranks, matches, offset } = pageOf(places, query, ({ rank }) => rank);
  const [first = 1, last = 1] = [ranks[0], ranks.at(-1)];
  const named = places
    .filter(({ rank }) => rank >= first && rank <= last)
    .map((place) => ({ name: players.nameOf(place.player), ...place }))
    .toSorted((a, b) => a.rank - b.rank || compare(a.name, b.name));
  const onEarlierPages = offset - (first - 1);
  const rows = named.slice(onEarlierPages, onEarlierPages + ranks.length).map(toRow);
  return { rows, matches, offset };
}
