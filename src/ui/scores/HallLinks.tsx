import type { ReactNode } from 'react';
import { EVERY_BOARD } from '../../domain/scores/boardIds.ts';
import type { HallView } from '../../domain/scores/views/boards.ts';
import { ToolLink } from '../controls/Tool.tsx';
import { ADDRESSES, historyAddress, wallAddress } from '../routes.ts';
import { useMessages } from '../services.ts';

/** The links to the wall, the players, the history and the settings: for the board at `address`, or for the whole hall. */
export function HallLinks({ hall, address }: { hall: HallView; address?: string }): ReactNode {
  const { shell, scores: text } = useMessages();
  return (
    <>
      <ToolLink icon="screen" href={wallAddress(address ?? EVERY_BOARD)} label={text.openWall} />
      {hall.role === 'attendant' && (
        <>
          <ToolLink icon="players" href={ADDRESSES.players} label={text.allPlayers} />
          <ToolLink
            icon="history"
            href={historyAddress(address ?? '')}
            label={text.history.title}
          />
        </>
      )}
      {hall.isOwner && (
        <ToolLink icon="settings" href={ADDRESSES.settings} label={shell.titles.settings} />
      )}
    </>
  );
}
