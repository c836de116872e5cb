import { startTransition, useCallback, useEffect, useState, type ReactNode } from 'react';
import { addressOf } from '../../domain/scores/settings.ts';
import { createLastBoardStore } from '../../state/scores/lastBoard.ts';
import { LinkButton } from '../controls/Button.tsx';
import { NeedsServer } from '../controls/HallNotice.tsx';
import { Notice } from '../controls/Notice.tsx';
import { PageHeading } from '../controls/PageHeading.tsx';
import { Disabled } from '../controls/presses.ts';
import { ToolButton } from '../controls/Tool.tsx';
import { lazyScreen } from '../lazyScreen.tsx';
import { ADDRESSES } from '../routes.ts';
import { useIsShared, useMessages, useServices } from '../services.ts';
import { DeskNews } from '../sharing/DeskNews.tsx';
import { SentScores } from '../sharing/SentScores.tsx';
import type { BoardProps } from './boardProps.ts';
import { BoardTabs } from './BoardTabs.tsx';
import styles from './Desk.module.css';
import { EntryForm } from './EntryForm.tsx';
import { HallLinks } from './HallLinks.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import { MondayCard, OverdueMonday } from './MondayCard.tsx';
import { SetupOffer } from './settings/SetupPage.tsx';
import { UndoBar, usePageSend } from './UndoBar.tsx';
import { boardTitle, colourOf } from './wording.ts';

/** It brings the library for CSV. */
const Manage = lazyScreen(() => import('./Manage.tsx'));

export function BoardPage({ hall, board }: BoardProps): ReactNode {
  const words = useMessages();
  const text = words.scores;
  const [isManaging, setManaging] = useState(false);
  const address = addressOf(board);
  const isShared = useIsShared();
  const isGuest = hall.role === 'guest';
  const lastBoard = useServices().feature(createLastBoardStore);
  useEffect(() => lastBoard.setState(address), [lastBoard, address]);

  return (
    <>
      {isShared && <SetupOffer hall={hall} />}
      <PageHeading title={boardTitle(board, words)} lit={colourOf(board)}>
        {isGuest ? (
          <LinkButton icon="back" href={ADDRESSES.hall}>
            <bdi>{hall.name ?? words.leagues.toHall}</bdi>
          </LinkButton>
        ) : (
          <HallLinks hall={hall} address={address} />
        )}
        {hall.isOwner && (
          <ToolButton
            icon={isManaging ? 'close' : 'edit'}
            look={isManaging ? 'primary' : 'plain'}
            label={text.manage}
            aria-expanded={isManaging}
            onClick={() => startTransition(() => setManaging(!isManaging))}
          />
        )}
      </PageHeading>
      {!isGuest && <BoardTabs hall={hall} board={board} />}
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

/** One board's leaderboard and entry form. Undo follows the form, a few keys away from it. */
function Desk({ hall, board }: BoardProps): ReactNode {
  const { scores: text } = useMessages();
  const isShared = useIsShared();
  const isAttendant = hall.role === 'attendant';
  const send = usePageSend();
  const remove = useCallback(
    (name: string) => void send({ kind: 'remove', board: board.id, name }),
    [send, board.id],
  );

  return (
    <NeedsServer>
      <div className={styles.desk}>
        <div className={styles.side}>
          {board.hidden && <Notice tone="info">{text.hiddenNote}</Notice>}
          {isAttendant && board.kind === 'monday' && <OverdueMonday hall={hall} board={board} />}
          {/* The form works through an outage, since its scores wait in the outbox. */}
          <Disabled value={false}>
            {(isAttendant || board.kind !== 'past-monday') && (
              <EntryForm hall={hall} board={board} />
            )}
          </Disabled>
          <div className={styles.pinned}>
            {isAttendant ? <UndoBar /> : <SentScores hall={hall} />}
          </div>
          {isShared && isAttendant && <DeskNews hall={hall} />}
          <div className={styles.after}>
            {!isShared && <SetupOffer hall={hall} />}
            {board.kind === 'monday' && <MondayCard hall={hall} board={board} />}
          </div>
        </div>
        <div className={styles.board}>
          <Leaderboard board={board} onRemove={isAttendant ? remove : undefined} />
        </div>
      </div>
    </NeedsServer>
  );
}
