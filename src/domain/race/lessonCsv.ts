import type { DecimalMark } from '../numbers.ts';
import { toCsv } from '../spreadsheets/export.ts';
import { guard } from '../spreadsheets/guard.ts';
import { effortOn, type LessonReport } from './lesson.ts';

export interface CsvWording {
  /** The headers of name, word, seconds, hints, misses, and whether the word was found. */
  readonly columns: readonly string[];
  readonly yes: string;
  readonly no: string;
}

/** A row for each pupil and word. A word that the pupil never reached has no numbers. */
export function lessonToCsv(
  { words, pupils }: Pick<LessonReport, 'words' | 'pupils'>,
  { columns, yes, no }: CsvWording,
  mark: DecimalMark,
): string {
  const rows = pupils.flatMap((pupil) =>
    words.map((word, index) => {
      const effort = effortOn(pupil, index);
      const numbers = effort
        ? [(effort.took / 1000).toFixed(1).replace('.', mark), effort.hints, effort.misses]
        : ['', '', ''];
      return [guard(pupil.name), guard(word), ...numbers, index < pupil.found.length ? yes : no];
    }),
  );
  return toCsv([[...columns], ...rows], mark);
}
