import * as v from 'valibot';
import type { Day } from '../../calendar.ts';
import { fail, ok } from '../../result.ts';
import type { Side } from '../../sharing/roles.ts';
import { tidyText } from '../../text.ts';
import { changesOf, countScores, isGame } from '../entries.ts';
import { hallId, isClosed, type Hall } from '../hall.ts';
import { importBaseOf } from '../importPlan.ts';
import { PERIODS } from '../periods.ts';
import { bonusesOn } from '../places.ts';
import { firstDayOf, rankingOf, standingOf, type Standing } from '../ranking.ts';
import { idSchema, searchSchema } from '../schemas.ts';
import { findBoard, type Board, type HallSettings } from '../settings.ts';
import { searchKey } from '../similarNames.ts';
import { defineView, pageFields, pageOf, revisionOf, visibleSettings, type Page } from './view.ts';

export interface HallView extends HallSettings {
  readonly id: string;
  readonly today: Day;
  readonly role: Side;
  readonly isOwner: boolean;
  /** Only an owner is told. */
  readonly trustsRegulars?: boolean;
  /** Where guests open the app. It is empty in a browser's own hall. */
  readonly guestAddress: string;
  /** How many entries are damaged. It is given only until the owner has acknowledged them. */
  readonly damagedEntries?: number;
}

export interface StandingsPage extends Page<Standing> {
  /** How many are on the board in this period, whatever the search. */
  readonly players: number;
  /** The date of the first score, under which a Monday is filed. */
  readonly firstDay: Day | null;
  readonly bonusAt: number | null;
  /** The new score that was the board's latest change, if its player is on this page. */
  readonly latest: { readonly entry: string; readonly name: string } | null;
}

export const BOARD_VIEWS = {
  hall: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'role',
    answer(context) {
      const { hall, today, caller } = context;
      const { name, note, timeZone, boards, trustsRegulars } = visibleSettings(context);
      const isShutOut = isClosed(hall) && caller.role === 'guest';
      return ok<HallView>({
        id: hallId(hall),
        name,
        note,
        ...(caller.role === 'owner' && { trustsRegulars }),
        timeZone,
        boards: isShutOut ? [] : boards,
        today,
        role: caller.role === 'guest' ? 'guest' : 'attendant',
        isOwner: caller.role === 'owner',
        guestAddress: context.guestAddress(),
        ...(isClosed(hall) && { damagedEntries: hall.damagedEntries }),
      });
    },
  }),

  /** Newest first. */
  'past-mondays': defineView({
    query: v.object(pageFields),
    access: 'guest',
    audience: 'role',
    answer: (context, query) =>
      ok(pageOf(visibleSettings(context).pastMondays, query, (board) => board)),
  }),

  /** Any board by its id, a past Monday too, or null. */
  board: defineView({
    query: v.object({ board: searchSchema }),
    access: 'guest',
    audience: 'role',
    answer: (context, { board }) => ok(findBoard(visibleSettings(context), board) ?? null),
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
    answer(context, query) {
      const { hall, today } = context;
      const board = findBoard(visibleSettings(context), query.board);
      if (!board) return fail('board-gone');
      const ranking = rankingOf(hall, board, query.period, today);
      const wanted = searchKey(tidyText(query.search ?? ''));
      const matching = wanted
        ? ranking.places.filter(({ player }) => hall.players.searchKeyOf(player).includes(wanted))
        : ranking.places;
      const page = pageOf(matching, query, (place) => standingOf(hall, ranking, place));
      return ok<StandingsPage>({
        ...page,
        players: ranking.places.length,
        firstDay: firstDayOf(hall, ranking),
        bonusAt: bonusesOn(hall, board).at(-1)?.at ?? null,
        latest: latestAmong(page.rows, hall, board),
      });
    },
  }),

  /** Every player of a board, best first, with what an import is compared with. */
  players: defineView({
    query: v.object({ board: v.optional(idSchema) }),
    access: 'staff',
    audience: 'role',
    answer({ hall }, query) {
      const board = findBoard(hall.settings, query.board ?? '');
      return query.board && !board ? fail('board-gone') : ok(importBaseOf(hall, board));
    },
  }),

  /** The restore that can be undone, if there is one. */
  'last-restore': defineView({
    query: v.object({}),
    access: 'owner',
    audience: 'role',
    answer({ hall: { restored, generation, entries } }) {
      if (!restored) return ok(null);
      const newerScores = countScores(entries.slice(restored.length));
      return ok({ id: generation, at: restored.at, newerScores });
    },
  }),

  revision: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    answer: (context) => ok(revisionOf(context)),
  }),
};

/** A score that has just been played makes its row glow, and may be a record. An import or a correction is no news. */
function latestAmong(rows: readonly Standing[], hall: Hall, board: Board): StandingsPage['latest'] {
  const entry = hall.latest.get(board.id);
  if (!entry) return null;
  const isPlayed = entry.kind === 'score' ? entry.playedOn !== null : isGame(entry);
  const score = changesOf(entry).find(
    (change) => change.kind === 'score' && change.board === board.id,
  );
  const row =
    isPlayed && score?.kind === 'score' && rows.find(({ player }) => player === score.player);
  return row ? { entry: entry.id, name: row.name } : null;
}
