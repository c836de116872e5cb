import * as v from 'valibot';
import { tipsFor, type Tip } from '../../leagues/advice.ts';
import { leagueStatus, type League } from '../../leagues/league.ts';
import { placeOf } from '../../leagues/standings.ts';
import { leagueTable } from '../../leagues/table.ts';
import { fail, ok } from '../../result.ts';
import { countSchema } from '../../saved.ts';
import type { Hall } from '../hall.ts';
import { isSuperseded } from '../places.ts';
import { nextAbove, rankFor, rankingOf, valueOn } from '../ranking.ts';
import { idSchema, nameSchema, searchSchema } from '../schemas.ts';
import type { Score } from '../score.ts';
import { findBoard, type Board } from '../settings.ts';
import { nearnessTo } from '../similarNames.ts';
import { defineView, pageFields, pageOf, visibleSettings, type ViewContext } from './view.ts';

const MAX_SUGGESTIONS = 8;
const SCORES_PER_PAGE = 20;

export interface Profile {
  readonly id: string;
  readonly name: string;
  /** The id of the entry that bans the player, if one does. */
  readonly ban: string | null;
  readonly places: readonly PlaceOnBoard[];
  /** The running leagues in which they have played. */
  readonly leagues: readonly PlaceInLeague[];
  /** What to play next, in each running league that has anything left for them to win today. */
  readonly advice: readonly { readonly league: string; readonly tips: readonly Tip[] }[];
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

type ScoreField = 'entry' | 'index' | 'value' | 'isTime' | 'day' | 'stands' | 'isTotal';

export interface PlayerScore extends Pick<Score, ScoreField> {
  readonly board: Board;
  /** A total that was set later has taken its place in All time. */
  readonly isSuperseded: boolean;
}

export const PLAYER_VIEWS = {
  /** For a name as it is being typed: who has it, their value on the board, and similar names in the whole hall. */
  player: defineView({
    query: v.object({ board: v.optional(idSchema), name: nameSchema }),
    access: 'guest',
    audience: 'role',
    answer(context, query) {
      const board = findBoard(visibleSettings(context), query.board ?? '');
      if (query.board && !board) return fail('board-gone');
      const { hall } = context;
      const { players } = hall;
      const id = shownPlayer(context, players.find(query.name));
      const holder = id ? summaryOf(hall, id) : null;
      const value = board && id ? valueOn(hall, board, id) : undefined;
      const known = holder && value !== undefined ? { name: holder.name, value } : null;

      const similar: string[] = [];
      for (const each of nearest(hall, query.name)) {
        const isPlaying = players.hasScores(each) && !players.banOf(each);
        if (isPlaying && shownPlayer(context, each)) similar.push(players.nameOf(each));
        if (similar.length === MAX_SUGGESTIONS) break;
      }
      return ok({ holder, known, similar });
    },
  }),

  /** Everyone who has a standing score or is banned, by name. A search also finds those whose scores were all taken back. */
  'all-players': defineView({
    query: v.object({ ...pageFields, search: v.optional(searchSchema) }),
    access: 'staff',
    audience: 'role',
    answer({ hall }, query) {
      const { nameOf, hasScores, banOf } = hall.players;
      const { compare } = new Intl.Collator();
      const ids = query.search
        ? nearest(hall, query.search)
        : nearest(hall, '')
            .filter((id) => hasScores(id) || banOf(id))
            .toSorted((a, b) => compare(nameOf(a), nameOf(b)));
      return ok(pageOf(ids, query, (id) => summaryOf(hall, id)));
    },
  }),

  /** A player's place on each board, or null. The id of a merged player leads to the survivor. */
  profile: defineView({
    query: v.object({ player: idSchema }),
    access: 'guest',
    audience: 'role',
    parts: (context) =>
      runningLeagues(context).map((league) => () => leagueTable(context.hall, league)),
    answer(context, query) {
      const { hall } = context;
      const id = shownPlayer(context, query.player);
      if (!id) return ok(null);
      const played = new Set(hall.players.scoresOf(id).map(({ board }) => board));
      const boards = visibleSettings(context).boards.filter((board) => played.has(board.id));
      const leagues = runningLeagues(context);
      const advice = leagues.map((each) => ({
        league: each.id,
        tips: tipsFor(hall, each, id, context.today),
      }));
      return ok<Profile>({
        id,
        name: hall.players.nameOf(id),
        ban: hall.players.banOf(id) ?? null,
        places: boards.flatMap((board) => placeOnBoard(hall, board, id) ?? []),
        leagues: leagues.flatMap((league) => placeInLeague(hall, league, id) ?? []),
        advice: advice.filter(({ tips }) => tips.length > 0),
      });
    },
  }),

  /** The player for whom a remembered id now stands or, failing that, who has the name. Null if there is none. */
  'who-is': defineView({
    query: v.object({ player: v.optional(idSchema), name: nameSchema }),
    access: 'guest',
    audience: 'role',
    answer(context, query) {
      const { players } = context.hall;
      const byId = shownPlayer(context, query.player);
      const id = byId ?? shownPlayer(context, players.find(query.name));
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
    answer(context, { player, before }) {
      const id = shownPlayer(context, player);
      return ok(id ? scoresPage(context, id, before) : { scores: [], next: null });
    },
  }),
};

/** The player for whom an id stands, if the caller may know of them. To a guest only those with a visible score exist. */
function shownPlayer(context: ViewContext, id: string | undefined): string | undefined {
  const { players, byPlayer, settings } = context.hall;
  if (!id || !byPlayer.has(id)) return undefined;
  const player = players.survivorOf(id);
  if (context.caller.role !== 'guest') return player;
  if (players.banOf(player) || !players.hasScores(player)) return undefined;
  const isVisible =
    !settings.boards.some(({ hidden }) => hidden) || visibleScores(context, player).length > 0;
  return isVisible ? player : undefined;
}

function summaryOf(
  { players: { nameOf, banOf, hasScores } }: Hall,
  id: string,
): { id: string; name: string; isBanned: boolean; hasScores: boolean } {
  return { id, name: nameOf(id), isBanned: banOf(id) !== undefined, hasScores: hasScores(id) };
}

function placeOnBoard(hall: Hall, board: Board, player: string): PlaceOnBoard | undefined {
  const value = valueOn(hall, board, player);
  if (value === undefined) return undefined;
  const ranking = rankingOf(hall, board);
  const rank = rankFor(ranking, value);
  return { board, rank, value, next: nextAbove(ranking, rank) };
}

function runningLeagues(context: ViewContext): League[] {
  return visibleSettings(context).leagues.filter(
    (league) => leagueStatus(league, context.today, []) === 'running',
  );
}

function placeInLeague(hall: Hall, league: League, player: string): PlaceInLeague | undefined {
  const place = placeOf(leagueTable(hall, league), player);
  const { id, name, boards } = league;
  return place && { id, name, boards, rank: place.rank, points: place.points };
}

/** The scores of a player that the caller may see, oldest first. */
function visibleScores(context: ViewContext, player: string): { score: Score; board: Board }[] {
  const settings = visibleSettings(context);
  return context.hall.players.scoresOf(player).flatMap((score) => {
    const board = findBoard(settings, score.board);
    return board && (score.stands || context.caller.role !== 'guest') ? { score, board } : [];
  });
}

/** A page never ends in the middle of an entry, since `next` is the number of one. */
function scoresPage(
  context: ViewContext,
  player: string,
  before = Infinity,
): { scores: PlayerScore[]; next: number | null } {
  const scores: PlayerScore[] = [];
  for (const { score, board } of visibleScores(context, player).toReversed()) {
    const { entry, index, value, isTime, day, stands, isTotal, order } = score;
    if (order >= before) continue;
    if (scores.length >= SCORES_PER_PAGE && scores.at(-1)?.entry !== entry) {
      return { scores, next: Math.floor(order) + 1 };
    }
    scores.push({
      entry,
      index,
      board,
      value,
      isTime,
      day,
      stands,
      isTotal,
      isSuperseded: isSuperseded(context.hall, score),
    });
  }
  return { scores, next: null };
}

/** The players whose names are like the typed one, the nearest first. */
function nearest(
  { byPlayer, players: { searchKeyOf, survivorOf } }: Hall,
  typed: string,
): string[] {
  const nearnessOf = nearnessTo(typed);
  const groups: string[][] = [[], [], []];
  for (const id of byPlayer.keys()) {
    const nearness = survivorOf(id) === id ? nearnessOf(searchKeyOf(id)) : undefined;
    if (nearness !== undefined) groups[nearness]?.push(id);
  }
  return groups.flat();
}
