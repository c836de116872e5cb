import type { WordList } from '../game/deck.ts';
import { nameKey } from '../scores/names.ts';

/** Gives a test for whether a name holds a blocked word. Only whole words count: Cassie passes. */
export function nameBlocker(lists: readonly WordList[]): (name: string) => boolean {
  const blocked = new Set(lists.flatMap((list) => wordsIn(list.blocked)));
  return (name) => wordsIn(name).some((word) => blocked.has(word));
}

function wordsIn(text: string): string[] {
  return nameKey(text.normalize('NFKC')).match(/[\p{L}\p{M}]+/gu) ?? [];
}
