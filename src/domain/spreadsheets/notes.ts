import type { NameProblem } from '../scores/names.ts';
import type { ValueProblem } from '../scores/rules.ts';

/** A row with one of these notes starts unticked. */
const LEFT_OUT = ['total', 'title', 'split-number', 'not-whole', 'other-rule'] as const;

/** These rows are unticked too, but need no second look, so they follow the other marked rows. */
const OUTSIDE_TABLE = ['above-header', 'header', 'second-table'] as const;

/** What the preview can say of a row. */
export type Note =
  | (typeof LEFT_OUT | typeof OUTSIDE_TABLE)[number]
  | NameProblem
  | ValueProblem
  | ('banned' | 'maybe-total' | 'no-machine' | 'rounded');

/** What the importer is unsure of in the file as a whole, and the columns or figures that it names. */
export interface Doubt {
  readonly kind:
    | ('no-names' | 'no-scores' | 'two-names' | 'two-scores' | 'times' | 'time-of-day')
    | ('table-beside' | 'table-below' | 'too-wide' | 'typed-list' | 'shared-line')
    | ('maybe-wide' | 'maybe-machine' | 'uncalculated' | 'rounded' | 'thousands');
  readonly about?: readonly (string | number)[];
}

const UNTICKED = new Set<Note | undefined>([...LEFT_OUT, ...OUTSIDE_TABLE]);
const LISTED_LATER = new Set<Note>([...OUTSIDE_TABLE, 'rounded']);

export function isTickedAtFirst(note: Note | undefined): boolean {
  return !UNTICKED.has(note);
}

/** Marked rows are listed first, and rows with nothing to say of them last. */
export function listOrderOf(note: Note | undefined): number {
  return note ? Number(LISTED_LATER.has(note)) : 2;
}
