import * as v from 'valibot';
import type { Day } from '../domain/calendar.ts';
import { leagueStatus } from '../domain/leagues/league.ts';
import { fail, ok } from '../domain/result.ts';
import { countSchema } from '../domain/saved.ts';
import { findBoard, type Board } from '../domain/scores/hall.ts';
import type { Players } from '../domain/scores/players.ts';
import { placeAbove } from '../domain/scores/ranking.ts';
import { idSchema, nameSchema, searchSchema } from '../domain/scores/schemas.ts';
import { nearnessTo } from '../domain/scores/similarNames.ts';
import { amendments, everyEntry, settingsAndDate } from './dependencies.ts';
import { leagueTable } from './leagueTable.ts';
import { pageFields, pageOf, visibleHall } from './pages.ts';
import { defineView, type ViewContext } from './view.ts';

const MOST_SUGGESTIONS = 8;
/** More names are looked at than are suggested, since some may have to be kept from a guest. */
const MOST_CANDIDATES = 24;
const SCORES_A_PAGE = 20;

export interface Profile {
  readonly id: string;
  readonly name: string;
  /** The id of the entry that bans the player, if one does. */
  readonly ban: string | null;
  readonly places: readonly PlaceOnBoard[];
  /** The running leagues in which they have played. */
  readonly leagues: readonly PlaceInLeague[];
}

export interface PlaceInLeague {
  readonly id: string;
  readonly name: string;
  /** The ids of its boards. */
  readonly boards: readonly string[];
  readonly rank: number;
  readonly points: number;
}

export interface PlaceOnBoard {
  readonly board: Board;
  readonly rank: number;
  readonly value: number;
  /** The next better place, and the value that holds it. */
  readonly next: { readonly rank: number; readonly value: number } | null;
}

export interface PlayerScore {
  readonly entry: string;
  readonly index: number | undefined;
  readonly board: Board;
  readonly value: number;
  readonly isTime: boolean;
  readonly day: Day | null;
  readonly stands: boolean;
}

export const PLAYER_VIEWS = {
  /** For a name as it is being typed: who has it, their value on the board, and similar names in the whole hall. */
  player: defineView({
    query: v.object({ board: v.optional(idSchema), name: nameSchema }),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate, everyEntry],
    async answer(context, query) {
      const board = findBoard(visibleHall(context), query.board ?? '');
      if (query.board && !board) return fail('board-gone');
      const players = await context.ledger.players();
      const id = await shownPlayer(context, players.find(query.name));
      const holder = id
        ? {
            id,
            name: players.nameOf(id),
            isBanned: players.banOf(id) !== undefined,
            hasScores: players.hasScores(id),
          }
        : null;
      const place = board && id && (await context.ledger.standings(board)).placeOf(id);
      const known = holder && place ? { name: holder.name, value: place.value } : null;

      const similar: string[] = [];
      const isPlaying = (each: string): boolean => players.hasScores(each) && !players.banOf(each);
      for (const each of nearest(players, query.name).filter(isPlaying).slice(0, MOST_CANDIDATES)) {
        if (similar.length < MOST_SUGGESTIONS && (await shownPlayer(context, each))) {
          similar.push(players.nameOf(each));
        }
      }
      return ok({ holder, known, similar });
    },
  }),

  /** Everyone who has a standing score or is banned, by name. A search also finds those whose scores were all taken back. */
  'all-players': defineView({
    query: v.object({ ...pageFields, search: v.optional(searchSchema) }),
    access: 'staff',
    audience: 'role',
    dependsOn: [everyEntry],
    async answer({ ledger }, query) {
      const players = await ledger.players();
      const { nameOf, hasScores, banOf } = players;
      const { compare } = new Intl.Collator();
      const ids = query.search
        ? nearest(players, query.search)
        : nearest(players, '')
            .filter((id) => hasScores(id) || banOf(id))
            .toSorted((a, b) => compare(nameOf(a), nameOf(b)));
      const page = pageOf(ids, query);
      const rows = page.rows.map((id) => ({
        id,
        name: nameOf(id),
        isBanned: banOf(id) !== undefined,
        hasScores: hasScores(id),
      }));
      return ok({ ...page, rows });
    },
  }),

  /** A player's place on each board, or null. The id of a merged player leads to the survivor. */
  profile: defineView({
    query: v.object({ player: idSchema }),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate, everyEntry],
    async answer(context, query) {
      const players = await context.ledger.players();
      const id = await shownPlayer(context, query.player);
      if (!id) return ok(null);
      const places: PlaceOnBoard[] = [];
      for (const board of visibleHall(context).boards) {
        const standings = await context.ledger.standings(board);
        const place = standings.placeOf(id);
        const next = place && placeAbove(standings, place);
        if (place) {
          places.push({
            board,
            rank: place.rank,
            value: place.value,
            next: next ? { rank: next.rank, value: next.value } : null,
          });
        }
      }
      const leagues = await placesInLeagues(context, id);
      return ok<Profile>({
        id,
        name: players.nameOf(id),
        ban: players.banOf(id) ?? null,
        places,
        leagues,
      });
    },
  }),

  /** The player for whom a remembered id now stands or, failing that, who has the name. Null if there is none. */
  'who-is': defineView({
    query: v.object({ player: v.optional(idSchema), name: nameSchema }),
    access: 'guest',
    audience: 'role',
    // Every phone watches this. Once its player has a score, only an amendment can change the answer.
    dependsOn: [
      settingsAndDate,
      amendments,
      async ({ ledger }, { player }) => {
        const { hasScores, survivorOf } = await ledger.players();
        return (player && hasScores(survivorOf(player))) || ledger.head.length;
      },
    ],
    async answer(context, query) {
      const players = await context.ledger.players();
      const byId = await shownPlayer(context, query.player);
      const id = byId ?? (await shownPlayer(context, players.find(query.name)));
      return ok(id ? { id, name: players.nameOf(id), wasFoundById: byId !== undefined } : null);
    },
  }),

  /** A player's scores, newest first. A guest gets only those that stand on visible boards. */
  'player-scores': defineView({
    query: v.object({
      player: idSchema,
      /** The `next` of the page before. */
      before: v.optional(countSchema),
    }),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate, everyEntry],
    async answer(context, { player, before }) {
      const id = await shownPlayer(context, player);
      return ok(
        id ? await scoresPage(context, id, SCORES_A_PAGE, before) : { scores: [], next: null },
      );
    },
  }),
};

/** The player for whom an id stands, if the caller may know of them. To a guest only those with a visible score exist. */
async function shownPlayer(
  context: ViewContext,
  id: string | undefined,
): Promise<string | undefined> {
  const players = await context.ledger.players();
  if (!id || !players.roster.spellings.has(id)) return undefined;
  const player = players.survivorOf(id);
  if (context.caller.role !== 'guest') return player;
  if (players.banOf(player) || !players.hasScores(player)) return undefined;
  const { boards } = context.ledger.hall;
  const isVisible =
    !boards.some(({ hidden }) => hidden) || (await scoresPage(context, player, 0)).next !== null;
  return isVisible ? player : undefined;
}

async function placesInLeagues(context: ViewContext, player: string): Promise<PlaceInLeague[]> {
  const places: PlaceInLeague[] = [];
  for (const league of visibleHall(context).leagues) {
    if (leagueStatus(league, context.ledger.today, []) !== 'running') continue;
    const place = (await leagueTable(context.ledger, league)).byPlayer.get(player);
    const { id, name, boards } = league;
    if (place) places.push({ id, name, boards, rank: place.rank, points: place.points });
  }
  return places;
}

async function scoresPage(
  context: ViewContext,
  player: string,
  size: number,
  before?: number,
): Promise<{ scores: PlayerScore[]; next: number | null }> {
  const { find, players } = context.ledger;
  const hall = visibleHall(context);
  const page: PlayerScore[] = [];
  for await (const { seq, scores } of find.about((await players()).idsOf(player), { before })) {
    const shown = scores
      .toReversed()
      .flatMap(({ entry, index, value, isTime, day, stands, board: id }) => {
        const board = findBoard(hall, id);
        return board && (stands || context.caller.role !== 'guest')
          ? { entry, index, board, value, isTime, day, stands }
          : [];
      });
    if (shown.length > 0 && page.length >= size) return { scores: page, next: seq + 1 };
    for (const score of shown) page.push(score);
  }
  return { scores: page, next: null };
}

/** The players whose names are like the typed one, the nearest first. */
function nearest({ roster, nameOf, survivorOf }: Players, typed: string): string[] {
  const nearnessOf = nearnessTo(typed);
  const groups: string[][] = [[], [], []];
  for (const id of roster.spellings.keys()) {
    if (survivorOf(id) === id) groups[nearnessOf(nameOf(id)) ?? -1]?.push(id);
  }
  return groups.flat();
}
