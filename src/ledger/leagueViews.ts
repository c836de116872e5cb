import * as v from 'valibot';
import {
  leagueStatus,
  type AwaitedScore,
  type League,
  type LeagueStatus,
} from '../domain/leagues/league.ts';
import type { LeaguePlace, LeagueRow } from '../domain/leagues/standings.ts';
import { fail, ok } from '../domain/result.ts';
import { boardsOfLeague, isLeagueHidden } from '../domain/scores/hall.ts';
import { idSchema, searchSchema } from '../domain/scores/schemas.ts';
import { everyEntry, settingsAndDate } from './dependencies.ts';
import { leagueTable } from './leagueTable.ts';
import { pageFields, pageOf, visibleHall, type Page } from './pages.ts';
import type { Snapshot } from './snapshot.ts';
import { defineView, type Dependency, type View, type ViewContext } from './view.ts';

/** A tie for first place among more players than this is shown in part. */
const MOST_LEADERS = 5;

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

/** Where a hall keeps the scores that await approval. A league has no champion while one of its own does. */
interface WaitingList<Context> {
  readonly dependsOn: readonly Dependency<Context>[];
  readonly read: (context: Context) => Promise<readonly AwaitedScore[]>;
}

const leaguesQuery = v.object({ when: v.picklist(['current', 'past']), ...pageFields });
const leagueQuery = v.object({ league: searchSchema, ...pageFields });

/** The views that say how far a league has got. A server makes them anew, with its waiting list. */
export function leagueStatusViews<Context extends ViewContext>(
  waiting: WaitingList<Context>,
): {
  leagues: View<v.InferOutput<typeof leaguesQuery>, Page<LeagueSummary>, Context>;
  league: View<v.InferOutput<typeof leagueQuery>, LeaguePage | null, Context>;
} {
  const shared = {
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate, everyEntry, ...waiting.dependsOn],
  } as const;

  return {
    /** Current leagues come with the one that ends first, and past leagues with the latest. */
    leagues: {
      ...shared,
      query: leaguesQuery,
      async answer(context, query) {
        const { ledger } = context;
        const awaited = await waiting.read(context);
        const isPast = query.when === 'past';
        const leagues = visibleHall(context)
          .leagues.filter(
            (league) => (leagueStatus(league, ledger.today, awaited) === 'finished') === isPast,
          )
          .toSorted((a, b) => (isPast ? -1 : 1) * (a.days.last - b.days.last));
        const page = pageOf(leagues, query);
        const rows: LeagueSummary[] = [];
        for (const league of page.rows) rows.push(await summaryOf(ledger, league, awaited));
        return ok({ ...page, rows });
      },
    },

    /** Null if there is no such league, or the caller may not see it. */
    league: {
      ...shared,
      query: leagueQuery,
      async answer(context, query) {
        const { ledger } = context;
        const league = visibleHall(context).leagues.find(({ id }) => id === query.league);
        if (!league) return ok(null);
        const page = pageOf((await leagueTable(ledger, league)).places, query);
        return ok({
          ...(await summaryOf(ledger, league, await waiting.read(context))),
          ...page,
          rows: await withNames(ledger, page.rows),
        });
      },
    },
  };
}

export const LEAGUE_VIEWS = {
  ...leagueStatusViews<ViewContext>({ dependsOn: [], read: async () => [] }),

  /** All of a league's rows at once, for an export. */
  'whole-league': defineView({
    query: v.object({ league: idSchema }),
    access: 'staff',
    audience: 'role',
    dependsOn: [settingsAndDate, everyEntry],
    async answer({ ledger }, query) {
      const league = ledger.hall.leagues.find(({ id }) => id === query.league);
      if (!league) return fail('league-gone');
      const rows = await withNames(ledger, (await leagueTable(ledger, league)).places);
      return ok({ league, boards: boardsOfLeague(ledger.hall, league), rows });
    },
  }),

  /** The names of the leagues that are hidden whenever this board is. */
  'leagues-on-board': defineView({
    query: v.object({ board: idSchema }),
    access: 'staff',
    audience: 'role',
    dependsOn: [settingsAndDate],
    answer: async ({ ledger }, { board }) =>
      ok(
        ledger.hall.leagues
          .filter(({ boards, hidden }) => !hidden && boards.includes(board))
          .map(({ name }) => name),
      ),
  }),
};

async function summaryOf(
  ledger: Snapshot,
  league: League,
  awaited: readonly AwaitedScore[],
): Promise<LeagueSummary> {
  const { places } = await leagueTable(ledger, league);
  const first = await withNames(
    ledger,
    places.slice(0, MOST_LEADERS).filter(({ rank }) => rank === 1),
  );
  return {
    league,
    isHidden: isLeagueHidden(ledger.hall, league),
    status: leagueStatus(league, ledger.today, awaited),
    players: places.length,
    leaders: first.map(({ rank, player, name, points }) => ({ rank, player, name, points })),
  };
}

async function withNames(ledger: Snapshot, places: readonly LeaguePlace[]): Promise<LeagueRow[]> {
  const { nameOf } = await ledger.players();
  return places.map((place) => ({
    ...place,
    ranks: place.ranks.join(' '),
    name: nameOf(place.player),
  }));
}
