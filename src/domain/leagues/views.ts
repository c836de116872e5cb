import * as v from 'valibot';
import { fail, ok } from '../result.ts';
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
import { leagueStatus, type League, type LeagueStatus } from './league.ts';
import type { LeaguePlace, LeagueRow } from './standings.ts';
import { leagueTable } from './table.ts';

/** A tie for first place among more players than this is shown in part. */
const MAX_LEADERS = 5;

export interface LeagueSummary {
  readonly league: League;
  /** True also if one of its boards is hidden. */
  readonly isHidden: boolean;
  readonly status: LeagueStatus;
  readonly players: number;
  /** Who is first. Once the league is finished, these are its champions. */
  readonly leaders: readonly Omit<LeagueRow, 'ranks'>[];
}

/** Each row's `ranks` are in the order of `boardsOfLeague`. The boards are left out, as every phone has them already. */
export type LeaguePage = LeagueSummary & Page<LeagueRow>;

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

  /** Null if there is no such league, or the caller may not see it. */
  league: defineView({
    query: v.object({ league: searchSchema, ...pageFields }),
    access: 'guest',
    audience: 'role',
    answer(context, query) {
      const { hall } = context;
      const league = visibleSettings(context).leagues.find(({ id }) => id === query.league);
      if (!league) return ok(null);
      const page = pageOf(leagueTable(hall, league).places, query, rowOf);
      return ok<LeaguePage>({ ...summaryOf(context, league), ...page });
    },
  }),

  /** All of a league's rows at once, for an export. */
  'whole-league': defineView({
    query: v.object({ league: idSchema }),
    access: 'staff',
    audience: 'role',
    answer({ hall }, query) {
      const league = hall.settings.leagues.find(({ id }) => id === query.league);
      if (!league) return fail('league-gone');
      const rows = leagueTable(hall, league).places.map(rowOf);
      return ok({ league, boards: boardsOfLeague(hall.settings, league), rows });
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
    .toSorted((a, b) => (isPast ? b.days.last - a.days.last : a.days.last - b.days.last));
}

function summaryOf({ hall, today, awaited }: ViewContext, league: League): LeagueSummary {
  const { places } = leagueTable(hall, league);
  const first = places.slice(0, MAX_LEADERS).filter(({ rank }) => rank === 1);
  return {
    league,
    isHidden: isLeagueHidden(hall.settings, league),
    status: leagueStatus(league, today, awaited()),
    players: places.length,
    leaders: first.map(({ rank, player, name, points }) => ({
      rank,
      player,
      name,
      points,
    })),
  };
}

function rowOf(place: LeaguePlace): LeagueRow {
  return { ...place, ranks: place.ranks.join(' ') };
}
