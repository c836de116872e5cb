import { useState, type ReactNode } from 'react';
import { addressOf, type Board } from '../../domain/scores/settings.ts';
import { foldAccents } from '../../domain/text.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { SearchField } from '../controls/Field.tsx';
import { Icon } from '../controls/Icon.tsx';
import { NeedsServer } from '../controls/HallNotice.tsx';
import { Row } from '../controls/Layout.tsx';
import { ToolButton } from '../controls/Tool.tsx';
import { scoresAddress } from '../routes.ts';
import { useMessages } from '../services.ts';
import type { BoardProps } from './boardProps.ts';
import styles from './BoardTabs.module.css';
import { NewBoardDialog } from './NewBoardDialog.tsx';
import { boardName } from './wording.ts';

/** So few tabs are quick to swipe and to tab through. The other boards are under All boards. */
const MAX_TABS = 6;

export function BoardTabs({ hall, board }: BoardProps): ReactNode {
  const { scores: text } = useMessages();
  const [dialog, setDialog] = useState<'all' | 'new'>();
  const close = (): void => setDialog(undefined);
  const first = hall.boards.filter(({ hidden }) => !hidden).slice(0, MAX_TABS);
  const tabs = first.some(({ id }) => id === board.id) ? first : [...first, board];

  return (
    <Row>
      <nav aria-label={text.boardList} className={styles.tabs}>
        {tabs.map((each) => (
          <BoardLink key={each.id} board={each} isCurrent={each.id === board.id} />
        ))}
      </nav>
      {hall.boards.some(({ kind, hidden }) => kind === 'named' || hidden) && (
        <ToolButton icon="grid" label={text.allBoards} onClick={() => setDialog('all')} />
      )}
      {hall.isOwner && (
        <NeedsServer>
          <ToolButton icon="plus" label={text.newBoard.open} onClick={() => setDialog('new')} />
        </NeedsServer>
      )}
      {dialog === 'all' && <AllBoards hall={hall} board={board} onClose={close} />}
      {dialog === 'new' && <NewBoardDialog onClose={close} />}
    </Row>
  );
}

function AllBoards({ hall, board, onClose }: BoardProps & { onClose: () => void }): ReactNode {
  const words = useMessages();
  const text = words.scores;
  const [typed, setTyped] = useState('');
  const wanted = foldAccents(typed.trim());
  const matches = hall.boards.filter((each) =>
    foldAccents(boardName(each, words)).includes(wanted),
  );

  // The search comes after the boards for the focus, so that a phone's keyboard stays down.
  return (
    <Dialog title={text.allBoards} onClose={onClose}>
      <div className={styles.grid}>
        {matches.map((each) => (
          <BoardLink
            key={each.id}
            board={each}
            isCurrent={each.id === board.id}
            onClick={onClose}
          />
        ))}
        {matches.length === 0 && <p className="muted">{text.noBoardMatch}</p>}
      </div>
      {hall.boards.length > MAX_TABS * 2 && (
        <div className={styles.search}>
          <SearchField
            label={text.findBoard}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
      )}
    </Dialog>
  );
}

interface LinkProps {
  readonly board: Board;
  readonly isCurrent: boolean;
  readonly onClick?: () => void;
}

function BoardLink({ board, isCurrent, onClick }: LinkProps): ReactNode {
  const words = useMessages();
  return (
    <a
      ref={isCurrent && !onClick ? centreInRow : undefined}
      className={styles.board}
      href={scoresAddress(addressOf(board))}
      aria-current={isCurrent && 'page'}
      onClick={onClick}
    >
      {board.hidden && <Icon name="hidden" />}
      <bdi>{boardName(board, words)}</bdi>
      {board.hidden && <span className="visually-hidden">({words.scores.hidden})</span>}
    </a>
  );
}

function centreInRow(tab: HTMLElement | null): void {
  const row = tab?.parentElement;
  if (row) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}
