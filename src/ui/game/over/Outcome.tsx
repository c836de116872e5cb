import type { ReactNode } from 'react';
import { replay, type Move } from '../../../domain/game/life.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages } from '../../services.ts';

/** Who won a challenge. */
export function Outcome({ own, rival }: { own: number; rival: readonly Move[] }): ReactNode {
  const { gameOver: text } = useMessages('gameOver');
  const words = { own, rival: replay(rival).words };
  return <Notice tone={own > words.rival ? 'good' : 'info'}>{outcomeOf(words, text)}</Notice>;
}

export function outcomeOf(
  { own, rival }: { own: number; rival: number },
  text: Messages<'gameOver'>['gameOver'],
): string {
  if (own === rival) return text.drawn(own);
  return own > rival ? text.won(own, rival) : text.lost(own, rival);
}
