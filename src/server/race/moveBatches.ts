import * as v from 'valibot';
import {
  afterMove,
  claimSchema,
  judgeClaim,
  NO_PROGRESS,
  type Progress,
  type StoredMove,
} from '../../domain/race/moves.ts';
import { seatOf } from '../../domain/race/race.ts';
import { fail, ok } from '../../domain/result.ts';
import { countSchema } from '../../domain/saved.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import type { Keeper } from '../../ledger/keeper.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { HallReader, HallWriter } from '../database/storage.ts';
import type { LiveRace, RaceReader } from './liveRace.ts';

/** Moves that come within this time share one commit, and one page to the wall. */
const BATCH_MS = 40;

export const movesSchema = v.object({
  race: idSchema,
  /** How many moves came before these, so that one sent twice counts once. */
  from: countSchema,
  claims: v.pipe(v.array(claimSchema), v.maxLength(100)),
});

type Moves = v.InferOutput<typeof movesSchema>;

/** The racer's game as the server has it, for the phone to compare with its own. */
type Reply = Outcome<{ readonly count: number; readonly lastAt: number }>;

export type MoveTaker = (device: string, request: Moves) => Promise<Reply>;

interface Pending {
  readonly device: string;
  readonly request: Moves;
  readonly reply: (outcome: Reply) => void;
}

export function createMoveTaker(
  keeper: Keeper<HallWriter, HallReader>,
  readRace: RaceReader,
): MoveTaker {
  const pending: Pending[] = [];

  async function commit(): Promise<void> {
    const batch = pending.splice(0);
    const written = await keeper.write(async ({ writer }) => {
      const live = await readRace(writer);
      if (!live) return fail('no-race');
      const { moves, outcomes } = judgeAll(live, batch);
      await writer.addMoves(live.moveCount, moves);
      return ok(outcomes);
    });
    batch.forEach(({ reply }, index) =>
      reply(written.ok ? (written.value[index] ?? fail('no-race')) : written),
    );
  }

  return (device, request) =>
    new Promise((reply) => {
      if (pending.push({ device, request, reply }) === 1) setTimeout(() => void commit(), BATCH_MS);
    });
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
    if (request.race !== race.id || !seat || seat.isLate) return fail('no-race');
    const { name } = seat;
    let own = progress.get(name) ?? NO_PROGRESS;

    for (const [index, claim] of request.claims.entries()) {
      // A claim counts only in its turn: an earlier one is a repeat, and a later one follows a refused move.
      const judged =
        request.from + index === own.moves.length && judgeClaim(race, grids, own, claim, now);
      if (!judged) continue;
      const move = { name, ...judged };
      moves.push(move);
      own = afterMove(race, own, move);
    }
    progress.set(name, own);
    return ok({ count: own.moves.length, lastAt: own.moves.at(-1)?.at ?? 0 });
  });
  return { moves, outcomes };
}
