import { isoDate, readIsoDate, type Day } from '../../calendar.ts';

/**
 * Daily puzzles, one on a line: `riddle | key word | eight, other, words`. To add more, put a set with a
 * future date before the others. Its puzzles begin on that date, so no day that has passed changes.
 */
export interface RiddleSet {
  readonly from: string;
  readonly lines: string;
}

interface Riddle {
  readonly text: string;
  readonly key: string;
  readonly words: readonly string[];
}

/** When the puzzles run out they come round again. A day before the first set has none. */
export function riddleOf(sets: readonly RiddleSet[], day: Day): Riddle | undefined {
  const begun = sets.filter(({ from }) => from <= isoDate(day));
  const lines = begun.flatMap((set) => set.lines.trim().split('\n'));
  const line = lines[(day - (readIsoDate(begun[0]?.from ?? '') ?? day)) % lines.length];
  const [text, key = '', words = ''] = line?.split(' | ') ?? [];
  return text ? { text, key, words: words.split(', ') } : undefined;
}
