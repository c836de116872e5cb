import type { WordSource } from '../../domain/game/deck.ts';
import { excerpt } from '../../domain/text.ts';
import type { Messages } from '../../i18n/messages.ts';

export function listName(source: WordSource, { lists }: Messages['game']): string {
  return source.list === 'own' ? ownListName(source) : lists[source.list];
}

interface NamedList {
  readonly name?: string | undefined;
  readonly words: readonly string[];
  readonly clues?: readonly string[] | undefined;
}

/** A list with no name goes by its first words, or by their clues, so as to give no answer away. */
export function ownListName({ name, words, clues }: NamedList): string {
  const first = words.slice(0, 3).map((word, place) => clues?.[place] || word);
  return name?.trim() || excerpt(first.join(', ') + (words.length > 3 ? '…' : ''));
}
