import { useEffect, useState, type ReactNode } from 'react';
import { addressOf } from '../../domain/scores/hall.ts';
import { createLastBoardStore } from '../../state/scores/lastBoard.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { Loading } from '../controls/Loading.tsx';
import { NeedsServer } from '../controls/NeedsServer.tsx';
import { onDemand } from '../onDemand.tsx';
import { ADDRESSES, historyAddress, wallAddress } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import type { BoardProps } from './boardProps.ts';
import { BoardTabs } from './BoardTabs.tsx';
import { Desk } from './Desk.tsx';
import { PageHeading, WideOnly } from '../controls/PageHeading.tsx';
import { boardTitle } from './wording.ts';

const Manage = onDemand(() => import('./manage/Manage.tsx'), {
  sections: ['manage', 'spreadsheets'],
  placeholder: <Loading />,
});

export function BoardPage({ hall, board }: BoardProps): ReactNode {
  const words = useMessages('scores');
  const text = words.scores;
  const [isManaging, setManaging] = useState(false);
  const isAttendant = hall.role === 'attendant';
  const address = addressOf(board);
  const lastBoard = useServices().feature(createLastBoardStore);
  useEffect(() => lastBoard.setState(address), [lastBoard, address]);

  return (
    <>
      <PageHeading title={boardTitle(board, words)}>
        <LinkButton icon="screen" href={wallAddress(address)} title={text.openWall}>
          <WideOnly>{text.openWall}</WideOnly>
        </LinkButton>
        {isAttendant && (
          <>
            <LinkButton icon="players" href={ADDRESSES.players} title={text.allPlayers}>
              <WideOnly>{text.allPlayers}</WideOnly>
            </LinkButton>
            <LinkButton icon="history" href={historyAddress(address)} title={text.history.title}>
              <WideOnly>{text.history.title}</WideOnly>
            </LinkButton>
          </>
        )}
        {hall.isOwner && (
          <Button
            icon={isManaging ? 'close' : 'settings'}
            look={isManaging ? 'primary' : 'plain'}
            title={text.manage}
            aria-expanded={isManaging}
            onClick={() => setManaging(!isManaging)}
          >
            <WideOnly>{text.manage}</WideOnly>
          </Button>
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
