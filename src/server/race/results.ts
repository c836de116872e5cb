import { isLesson } from '../../domain/game/modes.ts';
import {
  LESSON_REPORTS_FORMAT,
  lessonReport,
  withReports,
  type LessonReport,
} from '../../domain/race/lesson.ts';
import { resultsId, resultsIntent } from '../../domain/race/results.ts';
import { gamesOf } from '../../domain/race/standings.ts';
import { ok } from '../../domain/result.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { Transaction } from '../../ledger/store.ts';
import type { WithDocuments } from '../context.ts';
import type { HallWriter } from '../database/storage.ts';
import type { LiveRace } from './liveRace.ts';

export function reportsIn({ documents }: WithDocuments): LessonReport[] {
  return documents.get(LESSON_REPORTS_FORMAT) ?? [];
}

/** Saves a lesson's report, or puts a timed race's results on the hall's board. They count only once. */
export async function recordResults(
  { hall, writer, append }: Transaction<HallWriter>,
  live: LiveRace,
): Promise<Outcome<unknown>> {
  const { race, grids, racers, now } = live;
  if (isLesson(race)) {
    const report = lessonReport(live, grids.words(), now);
    // A lesson that was started by mistake, and in which nobody moved, does not displace a real report.
    const wasPlayed = gamesOf(live).some(({ moves }) => moves.length > 0);
    const reports = reportsIn(writer);
    if (wasPlayed || (report.pupils.length > 0 && reports.length === 0)) {
      await writer.documents.put(LESSON_REPORTS_FORMAT, withReports(reports, [report]));
    }
  }
  const intent = resultsIntent(race, racers, hall.settings);
  if (!intent) return ok(null);
  return append({ id: resultsId(race.id), intent, at: now, device: race.host, role: 'owner' });
}
