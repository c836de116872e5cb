import { useEffect, useState, type ReactNode } from 'react';
import { addressOf } from '../../domain/scores/settings.ts';
import { createLastBoardStore } from '../../state/scores/lastBoard.ts';
import { NeedsServer } from '../controls/NeedsServer.tsx';
import { ToolButton } from '../controls/Tool.tsx';
import { Manage } from './manage/Manage.tsx';
import { useMessages, useServices } from '../services.ts';
import type { BoardProps } from './boardProps.ts';
import { BoardTabs } from './BoardTabs.tsx';
import { Desk } from './Desk.tsx';
import { PageHeading } from '../controls/PageHeading.tsx';
import { HallLinks } from './HallLinks.tsx';
import { boardTitle } from './wording.ts';

export function BoardPage({ hall, board }: BoardProps): ReactNode {
  const words = useMessages();
  const text = words.scores;
  const [isManaging, setManaging] = useState(false);
  const address = addressOf(board);
  const lastBoard = useServices().feature(createLastBoardStore);
  useEffect(() => lastBoard.setState(address), [lastBoard, address]);

  return (
    <>
      <PageHeading title={boardTitle(board, words)}>
        <HallLinks hall={hall} address={address} />
        {hall.isOwner && (
          <ToolButton
            icon={isManaging ? 'close' : 'settings'}
            look={isManaging ? 'primary' : 'plain'}
            label={text.manage}
            aria-expanded={isManaging}
            onClick={() => setManaging(!isManaging)}
          />
        )}
      </PageHeading>
      <BoardTabs hall={hall} board={board} />
      {isManaging && hall.isOwner && (
        <NeedsServer>
          <Manage hall={hall} board={board} />
        </NeedsServer>
      )}
      {/* Each board gets a new desk, so that Back cannot point an open dialog at another. */}
      <Desk key={address} hall={hall} board={board} />
    </>
  );
}
