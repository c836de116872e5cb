import * as v from 'valibot';
import { ok } from '../domain/result.ts';
import { changesOf } from '../domain/scores/entries.ts';
import { visibleBoards, type Board } from '../domain/scores/hall.ts';
import type { Standing } from '../domain/scores/ranking.ts';
import { everyEntry, settingsAndDate } from './dependencies.ts';
import { defineView } from './view.ts';

// What is going on in the whole hall, for its front page and its wall. Both are public, so these
// views leave out hidden boards whoever asks.

const MOST_CLIMBS = 5;
const ENTRIES_SEARCHED = 60;

export interface BoardLeader {
  readonly board: Board;
  readonly leader: Standing | null;
  readonly players: number;
}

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
    dependsOn: [settingsAndDate, everyEntry],
    async answer({ ledger }) {
      const { nameOf } = await ledger.players();
      const leaders: BoardLeader[] = [];
      for (const board of visibleBoards(ledger.hall)) {
        const { places } = await ledger.standings(board);
        const [first] = places;
        const leader = first
          ? { rank: 1, player: first.player, name: nameOf(first.player), value: first.value }
          : null;
        leaders.push({ board, leader, players: places.length });
      }
      return ok(leaders);
    },
  }),

  /** The latest climbs, newest first. A score that was corrected or taken back since is left out. */
  climbs: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'role',
    dependsOn: [settingsAndDate, everyEntry],
    async answer({ ledger }) {
      const { find, hall, head, today } = ledger;
      const { nameOf, survivorOf, banOf } = await ledger.players();
      const climbs: Climb[] = [];
      for await (const found of find.summaries(undefined)) {
        const [change] = changesOf(found.entry);
        if (change?.kind === 'score' && change.climb && found.entry.day === today) {
          const board = visibleBoards(hall).find(({ id }) => id === change.board);
          await find.visit(found, change.board, ({ stands, player, value }) => {
            const isAsEntered = stands && player === change.player && value === change.value;
            if (!board || !change.climb || !isAsEntered || banOf(survivorOf(player))) return;
            climbs.push({
              entry: found.entry.id,
              board,
              name: nameOf(survivorOf(player)),
              ...change.climb,
            });
          });
        }
        if (climbs.length === MOST_CLIMBS || head.length - found.seq + 1 >= ENTRIES_SEARCHED) break;
      }
      return ok(climbs);
    },
  }),
};
