import * as v from 'valibot';
import {
  afterMoves,
  claimSchema,
  judgeClaim,
  latestMoveAt,
  NO_PROGRESS,
  type Progress,
  type StoredMove,
} from '../../domain/race/moves.ts';
import { movesKey } from '../../domain/race/race.ts';
import { hasGame, seatOf } from '../../domain/race/seats.ts';
import { fail, ok } from '../../domain/result.ts';
import { countSchema } from '../../domain/saved.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { SharedStore } from '../state.ts';
import type { LiveRace, RaceReader } from './liveRace.ts';

/** Moves that come within this time share one commit, and one update of the wall. */
const BATCH_MS = 40;

export const movesSchema = v.object({
  race: idSchema,
  /** How many moves came before these, so that one sent twice counts once. */
  from: countSchema,
  claims: v.pipe(v.array(claimSchema), v.maxLength(100)),
});

type Moves = v.InferOutput<typeof movesSchema>;

/** How many moves the server has and when the last was made, for the phone to compare with its own game. */
type Reply = Outcome<{ readonly count: number; readonly lastAt: number }>;

/** Judges and stores one phone's moves. */
export interface MoveTaker {
  (device: string, request: Moves): Promise<Reply>;
  /** How many batches this process could not store. Their phones are still trying to send them. */
  readonly failures: () => number;
}

interface Pending {
  readonly device: string;
  readonly request: Moves;
  readonly reply: (outcome: Reply) => void;
}

export function createMoveTaker(store: SharedStore, readRace: RaceReader): MoveTaker {
  const pending: Pending[] = [];
  let failures = 0;

  async function commit(): Promise<void> {
    const batch = pending.splice(0);
    const written = await store.write(async ({ writer }) => {
      const live = await readRace(writer);
      if (!live) return fail('no-race');
      const { moves, outcomes } = judgeAll(live, batch);
      await writer.addMoves(live.moveCount, moves);
      return ok(outcomes);
    });
    if (!written.ok && written.problem !== 'no-race') failures += 1;
    batch.forEach(({ reply }, index) =>
      reply(written.ok ? (written.value[index] ?? fail('no-race')) : written),
    );
  }

  const take = (device: string, request: Moves): Promise<Reply> =>
    new Promise((reply) => {
      if (pending.length === 0) setTimeout(() => void commit(), BATCH_MS);
      pending.push({ device, request, reply });
    });
  return Object.assign(take, { failures: () => failures });
}

function judgeAll(
  live: LiveRace,
  batch: readonly Pending[],
): { moves: StoredMove[]; outcomes: Reply[] } {
  const { race, grids, now } = live;
  const progress = new Map<string, Progress>(live.progress);
  const moves: StoredMove[] = [];

  const outcomes = batch.map(({ device, request }): Reply => {
    const seat = seatOf(race, device);
    if (request.race !== race.id || !seat || !hasGame(race, seat)) return fail('no-race');
    const name = movesKey(seat);
    let own = progress.get(name) ?? NO_PROGRESS;

    for (const [index, claim] of request.claims.entries()) {
      // Only the racer's next move counts. An earlier one is a repeat, and a later one follows a refused move.
      const judged =
        request.from + index === own.moves.length && judgeClaim(race, grids, own, claim, now);
      if (!judged) continue;
      moves.push({ name, ...judged });
      own = afterMoves(race, own, [judged]);
    }
    progress.set(name, own);
    return ok({ count: own.moves.length, lastAt: latestMoveAt(own) });
  });
  return { moves, outcomes };
}
