import { characters } from '../text.ts';

/** A word as it lies on the grid: one entry a cell. */
export type Word = readonly string[];

const BENGALI_HASANTA = '\u09CD';

/** What may stand between the letters of an own word: a space, an apostrophe or a hyphen. */
export const WORD_GAP = /[ '’\u2010\u2011-]/;

export function inCapitals(text: string): string {
  return text.normalize('NFC').toUpperCase().normalize('NFC');
}

/** The Turkish İ is replaced first, or it would become an i with a second dot. */
export function inSmallLetters(text: string): string {
  return text.normalize('NFC').replaceAll('İ', 'i').toLowerCase().normalize('NFC');
}

/** A text cut into what would fill one cell each, with its case unchanged. */
export function cellsOf(text: string): Word {
  // A hasanta binds the next letter. Segmenters split অ্যা there, and older ones every conjunct.
  const cells: string[] = [];
  for (const character of characters(text)) {
    cells.push(cells.at(-1)?.endsWith(BENGALI_HASANTA) ? cells.pop() + character : character);
  }
  return cells;
}

/** The cells of a word as it was written: "ice cream" is hidden as ICECREAM. */
export function lettersOf(written: string, inCase = inCapitals): Word {
  return written.split(WORD_GAP).flatMap((part) => cellsOf(inCase(part)));
}

/** Whether a word is in a script that is read from right to left, such as Hebrew or Arabic. */
export function runsLeftwards(word: Word): boolean {
  return /^[\u0590-\u08FF\uFB1D-\uFEFC]/.test(word[0] ?? '');
}
