import type { Messages } from '../../../i18n/messages.ts';

/** Says who won a challenge, from the words that each side found. */
export function outcomeOf(
  { own, rival }: { own: number; rival: number },
  text: Messages['gameOver'],
): string {
  if (own === rival) return text.drawn(own);
  return own > rival ? text.won(own, rival) : text.lost(own, rival);
}
