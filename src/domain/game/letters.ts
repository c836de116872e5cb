import { characters } from '../text.ts';

/** A word as it lies on the grid: one entry a cell. */
export type Word = readonly string[];

const BENGALI_HASANTA = '\u09CD';

export function toWord(text: string): Word {
  const upper = text.normalize('NFC').toUpperCase().normalize('NFC');

  // A hasanta binds the next letter. Segmenters split অ্যা there, and older ones every conjunct.
  const cells: string[] = [];
  for (const character of characters(upper)) {
    cells.push(cells.at(-1)?.endsWith(BENGALI_HASANTA) ? cells.pop() + character : character);
  }
  return cells;
}

/** What may stand between the letters of an own word: a space, an apostrophe or a hyphen. */
export const WORD_GAP = /[ '’\u2010\u2011-]/;

/** The cells of a word as it was written: "ice cream" is hidden as ICECREAM. */
export function lettersOf(written: string): Word {
  return written.split(WORD_GAP).flatMap(toWord);
}
