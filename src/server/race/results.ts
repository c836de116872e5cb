import { randomUUID } from 'node:crypto';
import { markSeen, RACE_FORMAT } from '../../domain/race/race.ts';
import { resultIntents, resultsId } from '../../domain/race/results.ts';
import { AWAY_AFTER_MS } from '../../domain/race/standings.ts';
import { ok } from '../../domain/result.ts';
import { append } from '../../ledger/append.ts';
import type { WriteTransaction } from '../../ledger/keeper.ts';
import type { ServerContext } from '../context.ts';
import type { LiveRace } from './liveRace.ts';

/** Appends the results of a race that is final, unless that has been done. */
export async function recordResults(transaction: WriteTransaction, live: LiveRace): Promise<void> {
  if (!hasResultsDue(live)) return;
  const { race, racers, now } = live;
  for (const intent of resultIntents(race, racers, (await transaction.snapshot()).hall)) {
    const id = intent.kind === 'race' ? resultsId(race.id) : randomUUID();
    await append(transaction, { id, intent, at: now, device: race.host, role: 'owner' });
  }
}

/**
 * Stores what time alone brings about: results that have become final, and which racers are still
 * there. `present` gives the devices that have a race screen open on this process.
 */
export function keepRaceUpToDate(
  { keeper, watchers, readRace }: ServerContext,
  present: () => ReadonlySet<string>,
): () => void {
  function isDue(live: LiveRace): boolean {
    const stale = live.race.seats.filter(({ seenAt }) => live.now - seenAt > AWAY_AFTER_MS / 2);
    const devices = stale.length > 0 ? present() : undefined;
    return hasResultsDue(live) || stale.some(({ device }) => devices?.has(device));
  }

  const update = (): Promise<unknown> =>
    keeper.write(async (transaction) => {
      const live = await readRace(transaction.writer);
      if (!live) return ok(null);
      await recordResults(transaction, live);
      const race = {
        ...markSeen(live.race, present(), live.now),
        isRecorded: live.phase === 'final',
      };
      return ok(await transaction.writer.documents.put(RACE_FORMAT, race));
    });

  return watchers.add({
    revision: async () => randomUUID(),
    // The answer is the second in which work is due, so a write that fails is tried again a second later.
    async answer(_, reader) {
      const live = await readRace(reader);
      return ok(live && isDue(live) ? Math.floor(live.now / 1000) : null);
    },
    listener: (due) => void (due.ok && due.value !== null && update()),
  });
}

function hasResultsDue({ phase, race }: LiveRace): boolean {
  return phase === 'final' && !race.isRecorded;
}
