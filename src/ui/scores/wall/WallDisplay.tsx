import { useEffect, useMemo, type ReactNode } from 'react';
import type { BoardId, Hall } from '../../../domain/scores/hall.ts';
import { isOnPodium, rank } from '../../../domain/scores/ranking.ts';
import { IconButton, LinkButton } from '../../controls/Button.tsx';
import { focusIfLost } from '../../controls/focus.ts';
import { Row } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { StorageNotice } from '../../controls/StorageNotice.tsx';
import { ADDRESSES } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { BoardTabs } from '../BoardTabs.tsx';
import { RankBadge } from '../RankBadge.tsx';
import { glowOf, useFreshChange } from '../useFreshChange.ts';
import { useScores } from '../useScores.ts';
import styles from './WallDisplay.module.css';

const PLAYERS_SHOWN = 10;

export default function WallDisplay({ board }: { board: BoardId }): ReactNode {
  const { scores: text } = useMessages('scores');
  const { wall } = useMessages('wall');
  const { keepAwake, fullScreen } = useServices().platform.page;
  const [{ saved }] = useScores();
  useEffect(() => keepAwake(), [keepAwake]);
  useEffect(() => fullScreen?.leave, [fullScreen]);

  return (
    <div className={styles.wall}>
      <div className={styles.heading}>
        <h1 ref={focusIfLost} tabIndex={-1}>
          {text.titles[board]}
        </h1>
        <Row>
          <BoardTabs page="display" board={board} />
          {fullScreen && (
            <IconButton icon="expand" label={wall.fullScreen} onClick={fullScreen.toggle} />
          )}
          <LinkButton
            look="quiet"
            icon="close"
            href={ADDRESSES.scores[board]}
            aria-label={wall.leave}
            title={wall.leave}
          />
        </Row>
      </div>
      {!saved && <Loading />}
      {saved?.ok === false && <StorageNotice problem={saved.problem} />}
      {saved?.ok && <TopPlayers hall={saved.value} board={board} />}
    </div>
  );
}

function TopPlayers({ hall, board }: { hall: Hall; board: BoardId }): ReactNode {
  const { scores: text, format } = useMessages('scores');
  const players = hall.boards[board];
  const top = useMemo(() => rank(players).slice(0, PLAYERS_SHOWN), [players]);
  const fresh = useFreshChange(hall, board);

  if (top.length === 0) return <p className={styles.empty}>{text.empty}</p>;
  return (
    <ol className={styles.players} aria-label={text.ranking}>
      {top.map((player) => (
        <li
          key={player.name}
          data-glow={glowOf(player.name, fresh)}
          data-podium={isOnPodium(player.rank) || undefined}
        >
          <RankBadge rank={player.rank} />
          <bdi translate="no">{player.name}</bdi>
          <b>{format.number(player.score)}</b>
        </li>
      ))}
    </ol>
  );
}
