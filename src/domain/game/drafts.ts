import type { Draft, OwnList } from './ownLists.ts';

export const EMPTY_DRAFT: Draft = { text: '', columns: null, splitsAtSpaces: null, ticks: [] };

export function newList(id: number): OwnList {
  return {
    id,
    name: '',
    words: [],
    mode: 'lesson',
    small: false,
    cover: false,
    draft: EMPTY_DRAFT,
  };
}

/** The teacher's choices outlast an edit, but not another list pasted over the old one. */
export function withText(draft: Draft, text: string): Draft {
  const half = Math.ceil(draft.text.length / 2);
  const isEdit = text.includes(draft.text.slice(0, half)) || text.includes(draft.text.slice(-half));
  const lines = new Set(draft.text.split('\n'));
  const sharesLine = text.split('\n').some((line) => line !== '' && lines.has(line));
  return { ...(isEdit || sharesLine ? draft : EMPTY_DRAFT), text };
}
