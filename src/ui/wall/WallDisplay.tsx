import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { EVERY_BOARD } from '../../domain/scores/boardIds.ts';
import { PERIODS } from '../../domain/scores/periods.ts';
import { ROWS_ON_WALL } from '../../domain/wall/slides.ts';
import { createWallStore, SLIDE_MS, type WallState } from '../../state/wall/wall.ts';
import { onDemand } from '../onDemand.tsx';
import { scoresAddress } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import { useRoomView, useView } from '../useView.ts';
import { WallFrame } from './WallFrame.tsx';
import { WallInvite } from './WallInvite.tsx';
import { boardTitle } from '../scores/wording.ts';
import { BoardSlide } from './BoardSlide.tsx';
import { Celebration } from './Celebration.tsx';
import { WallControls } from './WallControls.tsx';
import styles from './WallDisplay.module.css';

const RaceWall = onDemand(() => import('../race/wall/RaceWall.tsx'), { sections: ['race'] });

export default function WallDisplay({ board, query }: { board: string; query: string }): ReactNode {
  const { wall: text, shell } = useMessages('wall');
  const { ledger, platform } = useServices();
  const hall = useView({ view: 'hall' }).value;
  const period = PERIODS.find((each) => each === new URLSearchParams(query).get('period'));
  const store = useMemo(
    () => createWallStore(ledger, platform.clock, { board, period }),
    [ledger, platform, board, period],
  );
  useEffect(() => store.getState().start(), [store]);
  const wall = useStore(store);
  const slide = wall.slides?.[wall.place];
  const latestRace = useRoomView({ view: 'race', limit: ROWS_ON_WALL }).value;
  const race = latestRace?.isOnWall && latestRace;

  return (
    <WallFrame
      exit={scoresAddress(board === EVERY_BOARD ? undefined : board)}
      problem={wall.problem}
      controls={
        hall && !race && <WallControls hall={hall} settings={{ board, period }} wall={wall} />
      }
    >
      {race ? (
        <RaceWall race={race} address={hall?.guestAddress ?? ''} />
      ) : slide ? (
        <div className={styles.wall}>
          <BoardSlide key={slide.key} slide={slide} />
          <UpNext wall={wall} />
          {hall?.guestAddress && (
            <div className={styles.invite}>
              <WallInvite title={text.join} address={hall.guestAddress} />
            </div>
          )}
        </div>
      ) : (
        <p className={styles.nothing}>
          {wall.slides ? text.noBoard : !wall.problem && shell.loading}
        </p>
      )}
      {wall.record && !race && <Celebration key={wall.record.leader.value} record={wall.record} />}
    </WallFrame>
  );
}

/** Names the next slide, over a bar that fills until it comes. */
function UpNext({ wall }: { wall: WallState }): ReactNode {
  const words = useMessages('scores');
  const { wall: text } = useMessages('wall');
  const { slides = [], place, record, isPaused } = wall;
  const next = slides[(place + 1) % slides.length];
  if (!next || slides.length === 1) return null;

  const isSameBoard = next.board.id === slides[place]?.board.id;
  return (
    <p className={styles.next}>
      <span>
        {isPaused
          ? text.paused
          : text.next(
              isSameBoard ? words.scores.periods[next.period] : boardTitle(next.board, words),
            )}
      </span>
      {!isPaused && !record && (
        <i key={slides[place]?.key} style={{ animationDuration: `${SLIDE_MS}ms` }} />
      )}
    </p>
  );
}
