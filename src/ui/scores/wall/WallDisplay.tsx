import { useEffect, type ReactNode } from 'react';
import { boardAt, type Board } from '../../../domain/scores/hall.ts';
import { isOnPodium } from '../../../domain/scores/ranking.ts';
import { IconButton, LinkButton } from '../../controls/Button.tsx';
import { focusIfLost } from '../../controls/focus.ts';
import { Row } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { HallNotice } from '../../controls/HallNotice.tsx';
import { scoresAddress } from '../../routes.ts';
import { useMessages, useServices } from '../../services.ts';
import { useView } from '../../useView.ts';
import { RankBadge } from '../RankBadge.tsx';
import { useGlow } from '../useGlow.ts';
import { boardTitle } from '../wording.ts';
import styles from './WallDisplay.module.css';

const PLAYERS_SHOWN = 10;

export default function WallDisplay({ board: address }: { board: string }): ReactNode {
  const words = useMessages('scores');
  const { wall } = useMessages('wall');
  const { keepAwake, fullScreen } = useServices().platform.page;
  const { value: hall, problem } = useView({ view: 'hall' });
  const board = hall && boardAt(hall, address);
  useEffect(() => keepAwake(), [keepAwake]);
  useEffect(() => fullScreen?.leave, [fullScreen]);

  return (
    <div className={styles.wall}>
      <div className={styles.heading}>
        <h1 ref={focusIfLost} tabIndex={-1}>
          {board && boardTitle(board, words)}
        </h1>
        <Row>
          {fullScreen && (
            <IconButton icon="expand" label={wall.fullScreen} onClick={fullScreen.toggle} />
          )}
          <LinkButton
            look="quiet"
            icon="close"
            href={scoresAddress(address)}
            aria-label={wall.leave}
            title={wall.leave}
          />
        </Row>
      </div>
      {problem ? <HallNotice problem={problem} /> : !hall && <Loading />}
      {board && <TopPlayers key={board.id} board={board} />}
    </div>
  );
}

function TopPlayers({ board }: { board: Board }): ReactNode {
  const { scores: text, format } = useMessages('scores');
  const page = useView({ view: 'standings', board: board.id, limit: PLAYERS_SHOWN }).value;
  const glowOf = useGlow(page);
  if (!page) return null;
  const top = page.rows;

  if (top.length === 0) return <p className={styles.empty}>{text.empty.all}</p>;
  return (
    <ol className={styles.players} aria-label={text.ranking}>
      {top.map((player) => (
        <li
          key={player.name}
          data-glow={glowOf(player.name)}
          data-podium={isOnPodium(player.rank) || undefined}
        >
          <RankBadge rank={player.rank} />
          <bdi translate="no">{player.name}</bdi>
          <b>{format.number(player.value)}</b>
        </li>
      ))}
    </ol>
  );
}
