import { randomUUID } from 'node:crypto';
import { LESSON_REPORT_FORMAT, lessonReport } from '../../domain/race/lesson.ts';
import { AWAY_AFTER_MS, isLesson, markSeen, timeBetween } from '../../domain/race/race.ts';
import { resultIntents, resultsId } from '../../domain/race/results.ts';
import { RACE_FORMAT } from '../../domain/race/savedRace.ts';
import { withoutBanned } from '../../domain/race/seats.ts';
import { finalRace, gamesOf } from '../../domain/race/standings.ts';
import { ok } from '../../domain/result.ts';
import { append } from '../../ledger/append.ts';
import type { WriteTransaction } from '../../ledger/keeper.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { ServerContext } from '../context.ts';
import type { HallWriter } from '../database/storage.ts';
import type { LiveRace } from './liveRace.ts';

/** Phones get this long to send their last moves, once every game seems to be over. */
const WAIT_FOR_MOVES_MS = 15_000;

/** Saves a lesson's report, or puts a timed race's results on the hall's board. They count only once. */
export async function recordResults(
  transaction: WriteTransaction<HallWriter>,
  live: LiveRace,
): Promise<Outcome<null>> {
  const { race, grids, racers, now } = live;
  if (isLesson(race)) {
    const report = lessonReport(live, grids.words(), now);
    const { documents } = transaction.writer;
    // A lesson that was started by mistake, and in which nobody moved, does not displace a real report.
    const wasPlayed = gamesOf(live).some(({ moves }) => moves.length > 0);
    if (wasPlayed || (report.pupils.length > 0 && !(await documents.get(LESSON_REPORT_FORMAT)))) {
      await documents.put(LESSON_REPORT_FORMAT, report);
    }
  }
  for (const intent of resultIntents(race, racers, (await transaction.snapshot()).hall)) {
    const id = intent.kind === 'race' ? resultsId(race.id) : randomUUID();
    const saved = await append(transaction, {
      id,
      intent,
      at: now,
      device: race.host,
      role: 'owner',
    });
    if (!saved.ok) return saved;
  }
  return ok(null);
}

/**
 * Stores what no request brings about: that the results are final, which racers are still there,
 * and that a racer has been banned. `present` gives the devices that have the race's page open on this process.
 */
export function keepRaceUpToDate(
  { keeper, watchers, readRace, takeMoves }: ServerContext,
  present: () => ReadonlySet<string>,
): () => void {
  /** The wait is kept in memory, so a restart begins it again. So does any change to its `key`. */
  let wait: { readonly key: string; readonly since: number } | undefined;

  function isFinalDue({ race, phase, haveAllReported, lastEnd, now }: LiveRace): boolean {
    const key = `${race.id} ${phase} ${lastEnd} ${takeMoves.failures()}`;
    if (wait?.key !== key || now < wait.since) wait = { key, since: now };
    return phase === 'closing' && (haveAllReported || now - wait.since >= WAIT_FOR_MOVES_MS);
  }

  function isPresenceDue({ race, now }: LiveRace): boolean {
    const stale = race.seats.filter(({ seenAt }) => timeBetween(seenAt, now) > AWAY_AFTER_MS / 2);
    const devices = stale.length > 0 ? present() : undefined;
    return stale.some(({ device }) => devices?.has(device));
  }

  async function update(): Promise<void> {
    const written = await keeper.write(async (transaction) => {
      const live = await readRace(transaction.writer);
      if (!live) return ok(null);
      const isFinal = isFinalDue(live);
      // The race is over even if the hall refuses its results. The attendant's page then says so.
      if (isFinal) await recordResults(transaction, live);
      const seen = markSeen(isFinal ? finalRace(live, live.now) : live.race, present(), live.now);
      const race = withoutBanned(seen, await (await transaction.snapshot()).players());
      return ok(await transaction.writer.documents.put(RACE_FORMAT, race));
    });
    if (!written.ok) wait = undefined;
  }

  return watchers.add({
    revision: async () => randomUUID(),
    // The answer changes with each second, so a write that fails is tried again a second later.
    async answer(ledger, reader) {
      const live = await readRace(reader);
      if (!live) return ok(null);
      const hasBanned = withoutBanned(live.race, await ledger.players()) !== live.race;
      const due = [isFinalDue(live), isPresenceDue(live), hasBanned];
      return ok(due.includes(true) ? [due, Math.floor(live.now / 1000)] : null);
    },
    listener(due) {
      if (!due.ok) wait = undefined;
      else if (due.value) void update();
    },
  });
}
