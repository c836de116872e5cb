import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { hasUnfinishedGame } from '../../../state/game/game.ts';
import { LinkButton } from '../../controls/Button.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { ADDRESSES } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useGame } from '../useGame.ts';

/** Says what would be lost by starting a game from a link, and leads back to it. */
export function ReplacesGame(): ReactNode {
  const { invitation: text } = useMessages();
  const store = useServices().game;
  const isUnfinished = useStore(store, hasUnfinishedGame);
  const hasResult = useGame(
    store,
    ({ setup, life }) => setup.mode.kind !== 'practice' && life.words > 0,
  );
  if (!isUnfinished && !hasResult) return null;
  return (
    <Notice tone="info" actions={<LinkButton href={ADDRESSES.play}>{text.backToGame}</LinkButton>}>
      {isUnfinished ? text.replacesGame : text.replacesResult}
    </Notice>
  );
}
