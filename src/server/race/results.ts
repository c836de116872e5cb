import { isLesson } from '../../domain/game/modes.ts';
import { LESSON_REPORTS_FORMAT, lessonReport, withReports } from '../../domain/race/lesson.ts';
import { resultsId, resultsIntent } from '../../domain/race/results.ts';
import { gamesOf } from '../../domain/race/standings.ts';
import { ok } from '../../domain/result.ts';
import type { Transaction } from '../../ledger/store.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { HallWriter } from '../database/storage.ts';
import type { LiveRace } from './liveRace.ts';

/** Saves a lesson's report, or puts a timed race's results on the hall's board. They count only once. */
export async function recordResults(
  transaction: Transaction<HallWriter>,
  live: LiveRace,
): Promise<Outcome<null>> {
  const { race, grids, racers, now } = live;
  if (isLesson(race)) {
    const report = lessonReport(live, grids.words(), now);
    const { documents } = transaction.writer;
    // A lesson that was started by mistake, and in which nobody moved, does not displace a real report.
    const wasPlayed = gamesOf(live).some(({ moves }) => moves.length > 0);
    const reports = documents.get(LESSON_REPORTS_FORMAT) ?? [];
    if (wasPlayed || (report.pupils.length > 0 && reports.length === 0)) {
      await documents.put(LESSON_REPORTS_FORMAT, withReports(reports, [report]));
    }
  }
  const intent = resultsIntent(race, racers, transaction.hall.settings);
  const saved =
    intent &&
    (await transaction.append({
      id: resultsId(race.id),
      intent,
      at: now,
      device: race.host,
      role: 'owner',
    }));
  return saved?.ok === false ? saved : ok(null);
}
