import type { WordSource } from '../../domain/game/deck.ts';
import type { Messages } from '../../i18n/messages.ts';

export function listName(source: WordSource, { lists }: Messages['game']): string {
  return source.list === 'own' ? ownListName(source) : lists[source.list];
}

/** A list with no name goes by its first words. */
export function ownListName(list: { name?: string | undefined; words: readonly string[] }): string {
  const more = list.words.length > 3 ? '…' : '';
  return list.name?.trim() || list.words.slice(0, 3).join(', ') + more;
}
