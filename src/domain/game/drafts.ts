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

/** Whether one change to a list's text takes most of its words away, as pasting over it does. */
export function replacesList({ words, draft }: OwnList, text: string): boolean {
  const lost = words.filter((word) => draft.text.includes(word) && !text.includes(word));
  return lost.length > Math.max(1, words.length / 2);
}

/** The teacher's choices outlast an edit, but not an emptied field. */
export function withText(draft: Draft, text: string): Draft {
  return text.trim() === '' ? { ...EMPTY_DRAFT, text } : { ...draft, text };
}
