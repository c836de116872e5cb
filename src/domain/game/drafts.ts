import type { Draft, OwnList } from './ownLists.ts';

export const EMPTY_DRAFT: Draft = {
  text: '',
  columns: null,
  clueColumn: null,
  splitsAtSpaces: null,
  ticks: [],
};

export function newList(id: number): OwnList {
  return {
    id,
    name: '',
    words: [],
    clues: [],
    mode: 'lesson',
    small: true,
    cover: false,
    straight: false,
    draft: EMPTY_DRAFT,
  };
}

/**
 * Whether one change to a list's text is more than an edit: it puts other text in place of several
 * words and loses some of them, or it deletes most of the list.
 */
export function replacesList({ words, draft }: OwnList, text: string): boolean {
  const before = draft.text.split('');
  const after = text.split('');
  const start = sharedLength(before, after);
  const end = sharedLength(before.slice(start).toReversed(), after.slice(start).toReversed());
  const untouched = `${text.slice(0, start)}\n${text.slice(text.length - end)}`;
  const touched = words.filter((word) => draft.text.includes(word) && !untouched.includes(word));
  const lost = touched.filter((word) => !text.includes(word));
  const isDeletion = start + end === text.length;
  return touched.length > 1 && lost.length > (isDeletion ? words.length / 2 : 0);
}

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const firstDifference = a.findIndex((unit, index) => unit !== b[index]);
  return firstDifference < 0 ? a.length : firstDifference;
}

/** The teacher's choices outlast an edit, but not an emptied field. */
export function withText(draft: Draft, text: string): Draft {
  return text.trim() === '' ? { ...EMPTY_DRAFT, text } : { ...draft, text };
}
