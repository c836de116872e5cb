import * as v from 'valibot';
import { ok } from '../../result.ts';
import { firstScoreOf } from '../amendments.ts';
import { changesOf, type Change, type Entry } from '../entries.ts';
import type { Hall } from '../hall.ts';
import { rankingOf, standingOf } from '../ranking.ts';
import { findBoard, visibleBoards, type Board } from '../settings.ts';
import { defineView } from './view.ts';

// What is going on in the whole hall, for its front page and its wall. Both are public, so these
// views leave out hidden boards whoever asks.

const MAX_CLIMBS = 5;
const ENTRIES_SEARCHED = 60;

/** A score of today that won its player a better place. */
export interface Climb {
  readonly entry: string;
  readonly board: Board;
  readonly name: string;
  /** Undefined for a player who was not on the board before. */
  readonly from?: number | undefined;
  readonly to: number;
}

export const NEWS_VIEWS = {
  /** Every visible board with its all-time leader, in the owner's order. */
  leaders: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'role',
    parts: ({ hall }) => visibleBoards(hall.settings).map((board) => () => rankingOf(hall, board)),
    answer({ hall }) {
      const leaders = visibleBoards(hall.settings).map((board) => {
        const ranking = rankingOf(hall, board);
        const [first] = ranking.places;
        const leader = first ? standingOf(hall, ranking, first) : null;
        return { board, leader, players: ranking.places.length };
      });
      return ok(leaders);
    },
  }),

  /** The latest climbs, newest first. A score that was corrected or taken back since is left out. */
  climbs: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'role',
    answer({ hall, today }) {
      const latest = hall.entries.slice(-ENTRIES_SEARCHED).filter(({ day }) => day === today);
      const climbs = latest.toReversed().flatMap((entry) => climbIn(hall, entry) ?? []);
      return ok(climbs.slice(0, MAX_CLIMBS));
    },
  }),
};

function climbIn(hall: Hall, entry: Entry): Climb | undefined {
  const { nameOf, survivorOf, banOf } = hall.players;
  const change = scoreAsEntered(hall, entry);
  const board = change && findBoard(hall.settings, change.board);
  const player = survivorOf(change?.player ?? '');
  const isShown = board && visibleBoards(hall.settings).includes(board) && !banOf(player);
  return isShown && change.climb
    ? { entry: entry.id, board, name: nameOf(player), ...change.climb }
    : undefined;
}

/** An entry's first change, if that is a score that stands and has not been corrected. */
export function scoreAsEntered(hall: Hall, entry: Entry): (Change & { kind: 'score' }) | undefined {
  const [change] = changesOf(entry);
  if (change?.kind !== 'score') return undefined;
  const now = firstScoreOf(hall, entry);
  return now?.stands && now.player === change.player && now.value === change.value
    ? change
    : undefined;
}
