import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { EVERY_BOARD } from '../../domain/scores/boardIds.ts';
import { PERIODS } from '../../domain/scores/periods.ts';
import type { Climb } from '../../domain/scores/views/news.ts';
import type { Slide } from '../../state/wall/contents.ts';
import { createWallStore, SLIDE_MS, type WallState } from '../../state/wall/wall.ts';
import { scoresAddress } from '../routes.ts';
import { roundName } from '../scores/leagues/wording.ts';
import { boardName, boardTitle, colourOf } from '../scores/wording.ts';
import { useIsShared, useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';
import { Celebration } from './Celebration.tsx';
import { AnySlide } from './Slides.tsx';
import { WallControls } from './WallControls.tsx';
import styles from './WallDisplay.module.css';
import { WallFrame } from './WallFrame.tsx';
import { WallInvite } from './WallInvite.tsx';

interface Props {
  readonly board: string;
  readonly query: string;
  /** Takes the screen from the boards for as long as it is given. */
  readonly takeover?: ReactNode;
}

export function WallDisplay({ board, query, takeover }: Props): ReactNode {
  const { wall: text, shell } = useMessages();
  const { hall: connection, platform } = useServices();
  const hall = useView({ view: 'hall' }).value;
  const period = PERIODS.find((each) => each === new URLSearchParams(query).get('period'));
  const store = useMemo(
    () => createWallStore(connection, platform.clock, { board, period }),
    [connection, platform, board, period],
  );
  useEffect(() => store.getState().start(), [store]);
  const wall = useStore(store);
  const slide = wall.slides?.[wall.place];
  const isShared = useIsShared();

  return (
    <WallFrame
      exit={scoresAddress(board === EVERY_BOARD ? undefined : board)}
      problem={wall.problem}
      controls={
        hall && !takeover && <WallControls hall={hall} settings={{ board, period }} wall={wall} />
      }
    >
      {takeover}
      {!takeover && slide && (
        <div
          className={styles.wall}
          data-slide={slide.kind}
          style={slide.kind === 'board' ? colourOf(slide.board) : undefined}
        >
          <AnySlide key={slide.key} slide={slide} />
          {/* The notice of an outage takes the place of this line. */}
          {!wall.problem && <Climbs climbs={wall.climbs} />}
          <UpNext wall={wall} />
          {isShared && hall && (
            <div className={styles.invite}>
              <WallInvite title={text.join} address={`${hall.guestAddress}hall`} note={hall.note} />
            </div>
          )}
        </div>
      )}
      {!takeover && !slide && (
        <p className={styles.nothing}>
          {wall.slides ? text.noBoard : !wall.problem && shell.loading}
        </p>
      )}
      {wall.event && !takeover && <Celebration event={wall.event} />}
    </WallFrame>
  );
}

/** Names the next slide, over a bar that fills until it comes. */
function UpNext({ wall }: { wall: WallState }): ReactNode {
  const words = useMessages();
  const text = words.wall;
  const { slides = [], place, event, isPaused } = wall;
  const next = slides[place + 1] ?? wall.nextLap[0];
  const shown = slides[place];
  if (!next || slides.length === 1) return null;

  function titleOf(slide: Slide): string {
    if (slide.kind === 'leaders') return text.leaders;
    if (slide.kind === 'league') {
      return slide.round ? roundName(slide.round, words) : slide.league.name;
    }
    const isSameBoard = shown?.kind === 'board' && shown.board.id === slide.board.id;
    return isSameBoard ? words.scores.periods[slide.period] : boardTitle(slide.board, words);
  }

  return (
    <p className={styles.next}>
      <span>{isPaused ? text.paused : text.next(titleOf(next))}</span>
      {!isPaused && !event && <i key={shown?.key} style={{ animationDuration: `${SLIDE_MS}ms` }} />}
    </p>
  );
}

/** One line of the latest climbs, newest first. It shows as many as fit. */
function Climbs({ climbs }: { climbs: readonly Climb[] }): ReactNode {
  const words = useMessages();
  const text = words.wall;
  if (climbs.length === 0) return null;

  return (
    <div className={styles.climbs} role="group" aria-label={text.climbs}>
      {climbs.map(({ entry, name, board, from, to }) => (
        <p key={entry}>
          <bdi translate="no" className={styles.name}>
            {name}
          </bdi>
          <span>{from === undefined ? text.entered(to) : text.climbed(from, to)}</span>
          <bdi>{boardName(board, words)}</bdi>
        </p>
      ))}
    </div>
  );
}
