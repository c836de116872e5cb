import { dayOf, isoDate } from '../../domain/calendar.ts';
import type { DecimalMark } from '../../domain/numbers.ts';
import { lessonToCsv } from '../../domain/race/lessonCsv.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Services } from '../services.ts';

/** Downloads the lesson's report as CSV. Resolves to the problem, if there was one. */
export async function downloadLesson(
  { hall, platform: { files, clock } }: Services,
  headers: readonly string[],
  mark: DecimalMark,
): Promise<HallProblem | undefined> {
  const lesson = await hall.read({ view: 'lesson' });
  if (!lesson.ok) return lesson.problem;
  if (!lesson.value) return 'no-race';
  files.download(
    `lesson-${isoDate(dayOf(clock.now()))}.csv`,
    'text/csv',
    lessonToCsv(lesson.value, headers, mark),
  );
  return undefined;
}
