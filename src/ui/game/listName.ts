import type { WordSource } from '../../domain/game/deck.ts';
import type { Messages } from '../../i18n/messages.ts';

/** An own list with no name goes by its first words. */
export function listName(source: WordSource, { lists }: Messages['game']): string {
  if (source.list !== 'own') return lists[source.list];
  const more = source.words.length > 3 ? '…' : '';
  return source.name?.trim() || source.words.slice(0, 3).join(', ') + more;
}
