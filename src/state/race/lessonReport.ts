import { dayOf, isoDate } from '../../domain/calendar.ts';
import type { DecimalMark } from '../../domain/numbers.ts';
import { lessonToCsv, type CsvWording } from '../../domain/race/lessonCsv.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Services } from '../services.ts';

/** Downloads the report of the lesson with this id as CSV. Resolves to the problem, if there was one. */
export async function downloadLesson(
  { hall, platform: { files } }: Services,
  race: string,
  wording: CsvWording,
  mark: DecimalMark,
): Promise<HallProblem | undefined> {
  const lesson = await hall.read({ view: 'lesson', race });
  if (!lesson.ok) return lesson.problem;
  if (!lesson.value) return 'no-race';
  files.download(
    `lesson-${isoDate(dayOf(lesson.value.startedAt))}.csv`,
    lessonToCsv(lesson.value, wording, mark),
  );
  return undefined;
}
