import {
  afterMove,
  judgeClaim,
  NO_PROGRESS,
  type Progress,
  type StoredMove,
} from '../../domain/race/moves.ts';
import { seatOf } from '../../domain/race/race.ts';
import { fail, ok } from '../../domain/result.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { Reply } from '../../protocol/race.ts';
import type { RequestOf } from '../../protocol/messages.ts';
import type { Room } from '../context.ts';
import type { LiveRace } from './liveRace.ts';

/** Moves that come within this time share one commit, and one page to the wall. */
const GATHER_MS = 40;

type Moves = RequestOf<'moves'>;
type Taken = Outcome<Reply<Moves>>;

interface Sending {
  readonly device: string;
  readonly request: Moves;
  readonly reply: (outcome: Taken) => void;
}

export function createMoveTaker({
  keeper,
  readRace,
}: Room): (device: string, request: Moves) => Promise<Taken> {
  let gathered: Sending[] = [];

  async function commit(): Promise<void> {
    const sendings = gathered;
    gathered = [];
    const written = await keeper.write(async (writer) => {
      const live = await readRace(writer);
      if (!live) return fail('no-race');
      const { moves, outcomes } = judgeAll(live, sendings);
      await writer.addMoves(live.moveCount, moves);
      return ok(outcomes);
    });
    sendings.forEach(({ reply }, index) =>
      reply(written.ok ? (written.value[index] ?? fail('no-race')) : written),
    );
  }

  return (device, request) =>
    new Promise((reply) => {
      if (gathered.push({ device, request, reply }) === 1) {
        setTimeout(() => void commit(), GATHER_MS);
      }
    });
}

function judgeAll(
  live: LiveRace,
  sendings: readonly Sending[],
): { moves: StoredMove[]; outcomes: Taken[] } {
  const { race, grids, now } = live;
  const progress = new Map<string, Progress>(live.progress);
  const moves: StoredMove[] = [];

  const outcomes = sendings.map(({ device, request }): Taken => {
    const seat = seatOf(race, device);
    if (request.race !== race.id || !seat || seat.isLate) return fail('no-race');
    const { name } = seat;
    let own = progress.get(name) ?? NO_PROGRESS;

    for (const [index, claim] of request.claims.entries()) {
      // Earlier ones have been counted already. Later ones follow a move that did not count.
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
