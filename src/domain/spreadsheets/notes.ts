/**
 * What the preview can say of a row, in the order in which it lists them, and whether the row is
 * ticked at first. A row whose name, score or board cannot be read has no tick at all.
 */
const TICKED = {
  banned: false,
  total: false,
  'maybe-total': true,
  title: false,
  'line-break': true,
  'split-number': false,
  'not-whole': false,
  'other-rule': false,
  'no-name': false,
  'long-name': false,
  'no-machine': false,
  empty: false,
  'not-a-number': false,
  'bad-grouping': false,
  'too-large': false,
  'not-a-time': false,
  'over-59': false,
  'not-positive': false,
  'above-header': false,
  header: false,
  'second-table': false,
  rounded: true,
};

export type Note = keyof typeof TICKED;

const ORDER = new Map(Object.keys(TICKED).map((note, place) => [note, place]));

export function isTickedAtFirst(note: Note | undefined): boolean {
  return note === undefined || TICKED[note];
}

/** Rows with nothing to say of them come last. */
export function placeOf(note: Note | undefined): number {
  return (note && ORDER.get(note)) ?? ORDER.size;
}
