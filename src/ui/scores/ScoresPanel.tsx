import type { ReactNode } from 'react';
import type { BoardId } from '../../domain/scores/hall.ts';
import { LinkButton } from '../controls/Button.tsx';
import { focusIfLost } from '../controls/focus.ts';
import { Row, Stack } from '../controls/Layout.tsx';
import { Loading } from '../controls/Loading.tsx';
import { StorageNotice } from '../controls/StorageNotice.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import { BackupCard } from './BackupCard.tsx';
import { BoardTabs } from './BoardTabs.tsx';
import { Desk } from './Desk.tsx';
import styles from './ScoresPanel.module.css';
import { useScores } from './useScores.ts';

export default function ScoresPanel({ board }: { board: BoardId }): ReactNode {
  const { scores: text, shell } = useMessages('scores');
  const [{ saved, refresh, discard }, store] = useScores();

  return (
    <Stack>
      <div className={styles.heading}>
        <h1 ref={focusIfLost} tabIndex={-1}>
          {text.titles[board]}
        </h1>
        <Row>
          <BoardTabs page="scores" board={board} />
          <LinkButton icon="screen" href={ADDRESSES.display[board]}>
            <span className={styles.wideOnly}>{text.openWall}</span>
          </LinkButton>
        </Row>
      </div>

      {!saved && <Loading />}
      {/* A new desk for each board, so that Back cannot point an open dialog at the other one. */}
      {saved?.ok && <Desk key={board} hall={saved.value} board={board} store={store} />}
      {saved?.ok === false && (
        <>
          <StorageNotice
            problem={saved.problem}
            subject={shell.scores}
            onDiscard={() => void discard()}
          />
          {saved.problem === 'unreadable' && <BackupCard onRestored={refresh} />}
        </>
      )}
    </Stack>
  );
}
