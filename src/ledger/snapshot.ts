import type { Day } from '../domain/calendar.ts';
import { undoneBy, type Amendments } from '../domain/scores/amendments.ts';
import type { Board, WholeHall } from '../domain/scores/hall.ts';
import type { JudgedBoard } from '../domain/scores/outcomeRules.ts';
import { daysOf, hallDay, type Days, type Period } from '../domain/scores/periods.ts';
import { playersOf, type Players } from '../domain/scores/players.ts';
import { rankPlayers } from '../domain/scores/ranking.ts';
import { runWithPauses } from '../domain/steps.ts';
import { tableProjection } from './boardTable.ts';
import type { Caches } from './caches.ts';
import { createFinder, type Finder } from './finder.ts';
import type { Head } from './head.ts';
import { AMENDMENTS, hallProjection, rosterProjection } from './projections.ts';
import type { LedgerReader } from './storage.ts';
import { TAGS } from './tags.ts';

export type Standings = JudgedBoard & {
  /** The new score that was the board's latest change, if it was one. */
  readonly latest: { readonly entry: string; readonly player: string } | null;
};

/** The ledger as one transaction sees it. Its parts share memory with later snapshots, so do not keep it. */
export interface Snapshot {
  readonly head: Head;
  readonly hall: WholeHall;
  readonly now: number;
  readonly today: Day;
  readonly amendments: Amendments;
  readonly find: Finder;
  readonly players: () => Promise<Players>;
  /** Only a named board has periods. Any other is always ranked over All time. */
  readonly standings: (board: Board, period?: Period | Days) => Promise<Standings>;
}

export async function takeSnapshot(
  reader: LedgerReader,
  head: Head,
  caches: Caches,
  { now, timeZone }: { readonly now: number; readonly timeZone: string },
): Promise<Snapshot> {
  const amendments = await caches.current(reader, head, AMENDMENTS);
  const hall = await caches.current(reader, head, hallProjection(timeZone, amendments));
  const find = createFinder(reader, head.length, amendments, caches);
  const today = hallDay(now, hall.timeZone);
  const playersAsOf = head.changed[TAGS.players];

  let loading: Promise<Players> | undefined;
  const players = (): Promise<Players> =>
    (loading ??= caches
      .current(reader, head, rosterProjection(find))
      .then((roster) => playersOf(roster, amendments)));

  /** Hundreds of watches can ask for the same boards within one transaction. */
  const ranked = new Map<string, Promise<Standings>>();

  function standings(board: Board, wanted: Period | Days = 'all'): Promise<Standings> {
    const period = board.kind === 'named' ? wanted : 'all';
    const slot = typeof period === 'string' ? period : `${period.first}-${period.last}`;
    const key = `${board.id} ${board.rule} ${slot}`;
    const answer =
      ranked.get(key) ??
      rank(board, { slot, days: typeof period === 'string' ? daysOf(period, today) : period });
    ranked.set(key, answer);
    return answer;
  }

  async function rank(
    board: Board,
    scope: { slot: string; days: Days | undefined },
  ): Promise<Standings> {
    const table = await caches.current(reader, head, tableProjection(board, scope, head, find));
    const bonuses = table.bonuses.filter(({ entry }) => !undoneBy(amendments, entry));
    if (!table.ranked || table.ranked.playersAsOf !== playersAsOf) {
      const given = bonuses.filter(({ kind }) => kind !== 'earlier').map(({ seq }) => seq);
      const steps = rankPlayers(board.rule, table.tallies, given, await players());
      table.ranked = { playersAsOf, ranking: await runWithPauses(steps, find.pause) };
    }
    return {
      ...board,
      ...table.ranked.ranking,
      bonusAt: bonuses.at(-1)?.at ?? null,
      firstBonuses: bonuses.filter(({ kind }) => kind !== 'again').length,
      hasScores: table.tallies.size > 0,
      hasMisfit: table.hasMisfit ?? false,
      // A merge or a ban since then may have moved the player, which is no news.
      latest: table.latest && table.latest.seq > (playersAsOf ?? 0) ? table.latest : null,
    };
  }

  return { head, hall, now, today, amendments, find, players, standings };
}
