import type { DecimalMark } from '../numbers.ts';
import { toCsv } from '../spreadsheets/export.ts';
import { guard } from '../spreadsheets/guard.ts';
import type { Pupil } from './lesson.ts';

/** A row for each pupil and word: name, word, seconds, hints, misses. A word not found has no seconds. */
export function lessonToCsv(
  { words, pupils }: { words: readonly string[]; pupils: readonly Pupil[] },
  headers: readonly string[],
  mark: DecimalMark,
): string {
  const rows = pupils.flatMap(({ name, found, openHints }) =>
    words.map((word, index) => {
      const tries = found[index];
      const numbers = tries
        ? [(tries.took / 1000).toFixed(1).replace('.', mark), tries.hints, tries.misses]
        : ['', index === found.length ? openHints : '', ''];
      return [guard(name), guard(word), ...numbers];
    }),
  );
  return toCsv([[...headers], ...rows], mark);
}
