import * as v from 'valibot';
import type { Day } from '../domain/calendar.ts';
import { fail, ok } from '../domain/result.ts';
import { countSchema } from '../domain/saved.ts';
import { findBoard, withoutHidden, type Hall } from '../domain/scores/hall.ts';
import { findPlayer } from '../domain/scores/names.ts';
import { PERIODS } from '../domain/scores/periods.ts';
import { rank, type Ranking, type Selection } from '../domain/scores/ranking.ts';
import type { Rule } from '../domain/scores/rules.ts';
import { idSchema, nameSchema, toColumns } from '../domain/scores/schemas.ts';
import type { Standings } from '../domain/scores/standings.ts';
import { sideOf, type Side } from '../domain/sharing/roles.ts';
import { LONGEST_TEXT } from '../domain/text.ts';
import { TAGS } from './head.ts';
import { historyPage, lineOf, receiptOf, undoView } from './history.ts';
import { viewDefiner, type Dependency, type ViewContext } from './view.ts';

const LONGEST_PAGE = 100;
const MOST_SUGGESTIONS = 8;

export interface HallView extends Hall {
  readonly today: Day;
  readonly role: Side;
  readonly isOwner: boolean;
  /** Where guests open the app. It is empty in a browser's own hall. */
  readonly guestAddress: string;
}

export interface StandingsPage extends Ranking, Readonly<Omit<Standings, 'scores'>> {
  /** Where the page begins: earlier than asked, if the board has shrunk. */
  readonly offset: number;
  /** How many are on the board in this period, whatever the search. */
  readonly players: number;
}

const defineView = viewDefiner<ViewContext>();

const settingsAndDate: Dependency<ViewContext> = ({ ledger: { head, today } }) => [
  head.epoch,
  head.changed[TAGS.hall],
  today,
];
const queriedBoard: Dependency<ViewContext, { board: string }> = ({ ledger }, { board }) =>
  ledger.head.changed[TAGS.board(board)];
export const everyEntry: Dependency<ViewContext> = ({ ledger: { head } }) => [
  head.epoch,
  head.length,
];

function visibleHall({ ledger, caller }: ViewContext): Hall {
  return caller.role === 'guest' ? withoutHidden(ledger.hall) : ledger.hall;
}

/** The views that every hall has, whether a browser keeps it or a server. */
export const LEDGER_VIEWS = {
  hall: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate],
    answer: async (context) =>
      ok<HallView>({
        ...visibleHall(context),
        today: context.ledger.today,
        role: sideOf(context.caller.role),
        isOwner: context.caller.role === 'owner',
        guestAddress: '',
      }),
  }),

  standings: defineView({
    query: v.object({
      board: idSchema,
      limit: v.pipe(countSchema, v.minValue(1), v.maxValue(LONGEST_PAGE)),
      offset: v.optional(countSchema),
      /** Only a named board has periods. */
      period: v.optional(v.picklist(PERIODS)),
      search: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TEXT))),
    }),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate, queriedBoard],
    async answer(context, query) {
      const board = findBoard(visibleHall(context), query.board);
      if (!board) return fail('board-gone');
      const standings = await context.ledger.standings(board, query.period);
      // After an Undo or a Redo the latest change is an old one, so no row should glow for it.
      const { changed, voided } = context.ledger.head;
      const isNews = changed[TAGS.board(board.id)] !== voided[TAGS.board(board.id)];
      return ok(pageOf(isNews ? standings : { ...standings, latest: null }, board.rule, query));
    },
  }),

  /** For a name as it is being typed: that player if the board has them, and names that hold it. */
  player: defineView({
    query: v.object({ board: idSchema, name: nameSchema }),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate, queriedBoard],
    async answer(context, query) {
      const board = findBoard(visibleHall(context), query.board);
      if (!board) return fail('board-gone');
      const { scores } = await context.ledger.standings(board);
      const name = findPlayer(scores, query.name) ?? '';
      const value = scores.get(name);
      const { rows } = rank(scores, board.rule, { search: query.name, limit: MOST_SUGGESTIONS });
      const known = value === undefined ? null : { name, value };
      return ok({ known, similar: rows.map((row) => row.name) });
    },
  }),

  /** Every player of a board, in the order that breaks ties. */
  players: defineView({
    query: v.object({ board: idSchema }),
    access: 'staff',
    audience: 'role',
    dependsOn: [settingsAndDate, queriedBoard],
    async answer({ ledger }, query) {
      const board = findBoard(ledger.hall, query.board);
      return board ? ok(toColumns((await ledger.standings(board)).scores)) : fail('board-gone');
    },
  }),

  undo: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'device',
    dependsOn: [everyEntry],
    answer: async ({ ledger, caller }) => ok(await undoView(ledger, caller.device)),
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
    answer: async ({ ledger }, query) => ok(await historyPage(ledger, query)),
  }),

  /** Null if the ledger has no such entry. */
  entry: defineView({
    query: v.object({ id: idSchema }),
    access: 'staff',
    audience: 'role',
    dependsOn: [everyEntry],
    async answer({ ledger }, { id }) {
      const entry = await ledger.line(id);
      return ok(entry ? await lineOf(ledger, entry) : null);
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

function pageOf(
  standings: Readonly<Standings>,
  rule: Rule,
  selection: Selection & { readonly limit: number },
): StandingsPage {
  const { scores, latest, firstDay, bonusAt } = standings;
  const { offset = 0, limit } = selection;
  const { rows, matches } = rank(scores, rule, selection);
  if (rows.length === 0 && offset > 0) {
    const lastPage = Math.max(0, Math.ceil(matches / limit) - 1);
    return pageOf(standings, rule, { ...selection, offset: lastPage * limit });
  }
  // The latest change is named only if its player is on the page, so a guest never hears of a removed one.
  const shown = rows.some(({ name }) => name === latest?.name) ? latest : null;
  return { rows, matches, offset, players: scores.size, firstDay, bonusAt, latest: shown };
}
