import * as v from 'valibot';
import type { Day } from '../domain/calendar.ts';
import { fail, ok } from '../domain/result.ts';
import { countSchema } from '../domain/saved.ts';
import { findBoard, type Hall } from '../domain/scores/hall.ts';
import { PERIODS } from '../domain/scores/periods.ts';
import type { Players } from '../domain/scores/players.ts';
import type { Standing } from '../domain/scores/ranking.ts';
import { daySchema, idSchema, nameSchema, searchSchema } from '../domain/scores/schemas.ts';
import { searchKey } from '../domain/scores/similarNames.ts';
import { sideOf, type Side } from '../domain/sharing/roles.ts';
import { tidyText } from '../domain/text.ts';
import { amendments, everyEntry, queriedBoard, settingsAndDate } from './dependencies.ts';
import { importBaseOf } from './hallState.ts';
import { historyPage, lineOf, receiptOf, undoView } from './history.ts';
import { LEAGUE_VIEWS } from './leagueViews.ts';
import { NEWS_VIEWS } from './newsViews.ts';
import { pageFields, pageOf, visibleHall, type Page } from './pages.ts';
import { PLAYER_VIEWS } from './playerViews.ts';
import type { Standings } from './snapshot.ts';
import { defineView } from './view.ts';

export interface HallView extends Hall {
  readonly today: Day;
  readonly role: Side;
  readonly isOwner: boolean;
  /** Where guests open the app. It is empty in a browser's own hall. */
  readonly guestAddress: string;
}

export interface StandingsPage extends Page<Standing>, Pick<Standings, 'firstDay' | 'bonusAt'> {
  /** How many are on the board in this period, whatever the search. */
  readonly players: number;
  /** The new score that was the board's latest change, if its player is on this page. */
  readonly latest: { readonly entry: string; readonly name: string } | null;
}

/** The views that every hall has, whether a browser keeps it or a server. */
export const LEDGER_VIEWS = {
  ...PLAYER_VIEWS,
  ...LEAGUE_VIEWS,
  ...NEWS_VIEWS,

  hall: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate],
    async answer(context) {
      const { name, timeZone, boards } = visibleHall(context);
      const { role } = context.caller;
      const caller = { role: sideOf(role), isOwner: role === 'owner' };
      return ok<HallView>({
        name,
        timeZone,
        boards,
        today: context.ledger.today,
        ...caller,
        guestAddress: '',
      });
    },
  }),

  /** Newest first. */
  'past-mondays': defineView({
    query: v.object(pageFields),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate],
    answer: async (context, query) => ok(pageOf(visibleHall(context).pastMondays, query)),
  }),

  /** Any board by its id, a past Monday too, or null. */
  board: defineView({
    query: v.object({ board: searchSchema }),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate],
    answer: async (context, { board }) => ok(findBoard(visibleHall(context), board) ?? null),
  }),

  standings: defineView({
    query: v.object({
      board: idSchema,
      ...pageFields,
      /** Only a named board has periods. */
      period: v.optional(v.picklist(PERIODS)),
      /** Only names that hold this, whatever their letter case and accents. Ranks stay true. */
      search: v.optional(searchSchema),
    }),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate, queriedBoard, amendments],
    async answer(context, query) {
      const board = findBoard(visibleHall(context), query.board);
      if (!board) return fail('board-gone');
      const standings = await context.ledger.standings(board, query.period);
      return ok(standingsPage(standings, await context.ledger.players(), query));
    },
  }),

  /** Every player of a board, best first, with what an import of scores of `day` is compared with. */
  players: defineView({
    query: v.object({ board: v.optional(idSchema), day: v.optional(v.nullable(daySchema)) }),
    access: 'staff',
    audience: 'role',
    dependsOn: [everyEntry],
    async answer({ ledger }, query) {
      const board = findBoard(ledger.hall, query.board ?? '');
      return query.board && !board
        ? fail('board-gone')
        : ok(await importBaseOf(ledger, board, query.day ?? null));
    },
  }),

  undo: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'device',
    dependsOn: [everyEntry],
    answer: async (context) => ok(await undoView(context)),
  }),

  history: defineView({
    query: v.object({
      board: v.optional(idSchema),
      player: v.optional(nameSchema),
      /** The `next` of the page before. */
      before: v.optional(countSchema),
    }),
    access: 'staff',
    audience: 'role',
    dependsOn: [everyEntry],
    answer: async (context, query) => ok(await historyPage(context, query)),
  }),

  /** Null if the ledger has no such entry. */
  entry: defineView({
    query: v.object({ id: idSchema }),
    access: 'staff',
    audience: 'role',
    dependsOn: [everyEntry],
    async answer(context, { id }) {
      const found = await context.ledger.find.summary(id);
      return ok(found ? await lineOf(context, found.entry) : null);
    },
  }),

  /** What became of a score, under the name that it got. Null if the hall has not heard of it. */
  receipt: defineView({
    query: v.object({ id: idSchema }),
    access: 'staff',
    audience: 'role',
    dependsOn: [everyEntry],
    answer: async ({ ledger }, { id }) => ok(await receiptOf(ledger, id)),
  }),

  /** A text that differs after every change. */
  revision: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    dependsOn: [settingsAndDate, everyEntry],
    answer: async ({ ledger: { head, today } }) => ok(`${head.epoch} ${today} ${head.length}`),
  }),
};

function standingsPage(
  { places, latest, firstDay, bonusAt }: Standings,
  { nameOf }: Players,
  query: { limit: number; offset?: number; search?: string },
): StandingsPage {
  const wanted = searchKey(tidyText(query.search ?? ''));
  const matching = wanted
    ? places.filter(({ player }) => searchKey(nameOf(player)).includes(wanted))
    : places;
  const page = pageOf(matching, query);
  const rows = page.rows.map(({ rank, player, value }) => ({
    rank,
    name: nameOf(player),
    value,
    player,
  }));
  const newest = rows.find(({ player }) => player === latest?.player);
  const news = latest && newest ? { entry: latest.entry, name: newest.name } : null;
  return { ...page, rows, players: places.length, firstDay, bonusAt, latest: news };
}
