import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Seated, SeatView } from '../../../protocol/race.ts';
import { createRacerStore, type RacerStore } from '../../../state/race/racer.ts';
import { Poster, Stack } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { PlayScreen } from '../../game/play/PlayScreen.tsx';
import { useGame } from '../../game/useGame.ts';
import { useMessages, useServices } from '../../services.ts';
import { useKeepAwake } from '../../useKeepAwake.ts';
import { useView } from '../../useView.ts';
import { Countdown } from '../Countdown.tsx';
import { kindOf } from '../kindOf.ts';
import { Standings } from '../Standings.tsx';
import styles from './RacerPage.module.css';
import { SeatControls } from './SeatControls.tsx';

const LEADERS_SHOWN = 10;

export function RacerPage({ isOffline }: { isOffline: boolean }): ReactNode {
  const { race: text } = useMessages();
  const store = useServices().feature(createRacerStore);
  const seat = useStore(store, (state) => state.seat);
  const isSetBack = useStore(store, (state) => state.isSetBack);
  // A phone in a pocket must not count as present, or the next race would wait for it.
  const isVisible = useIsTabVisible();
  useEffect(() => (isVisible ? store.getState().watch() : undefined), [store, isVisible]);
  const isPlaying = useGame(store, ({ phase }) => phase === 'running');
  // A phone that sleeps would miss the start.
  useKeepAwake(Boolean(seat && seat.you.status !== 'new'));

  if (isPlaying && seat?.you.status === 'seated') {
    const { place, name } = seat.you;
    const warning = isOffline ? text.playOn : isSetBack && text.setBack;
    return (
      <PlayScreen store={store}>
        <p className={styles.place}>
          {warning || (place ? text.place(place, seat.players) : <bdi>{name}</bdi>)}
        </p>
      </PlayScreen>
    );
  }
  return (
    <div className={styles.page}>
      <Stack>
        {isOffline && <Notice tone="bad">{text.offline}</Notice>}
        {isSetBack && <Notice tone="info">{text.setBack}</Notice>}
        {seat === undefined && !isOffline && <Loading />}
        {seat === null && (
          <Poster title={text.timed.title}>
            <p role="status">{text.noRace}</p>
          </Poster>
        )}
        {seat && <BetweenGames store={store} seat={seat} />}
      </Stack>
    </div>
  );
}

function BetweenGames({ store, seat }: { store: RacerStore; seat: SeatView }): ReactNode {
  const { race: text } = useMessages();
  const isOver = useGame(store, ({ phase }) => phase === 'over');
  const { you, phase, isLesson } = seat;
  const wording = text[kindOf(seat)];

  if (you.status === 'seated' && phase !== 'lobby') {
    if (isOver) return <Result store={store} seat={seat} you={you} />;
    if (phase !== 'countdown' && phase !== 'running') return <Loading />;
    return (
      <Poster title={you.name}>
        <Countdown race={seat} />
      </Poster>
    );
  }

  // A timed race takes new players until its countdown ends, and a lesson for as long as it runs.
  const isOpen = phase === 'lobby' || phase === 'countdown' || (isLesson && phase === 'running');
  const isLate = you.status === 'late' || !isOpen;
  return (
    <Poster title={'news' in you ? text.joined(you.name) : wording.join}>
      {you.status === 'seated' && (
        <>
          <p role="status">{text.waiting(wording.people(seat.players))}</p>
          <p className="muted">{wording.rules}</p>
        </>
      )}
      {isLate && <p role="status">{'news' in you ? text.inNext : text.late}</p>}
      <SeatControls key={String('news' in you)} store={store} you={you} />
      {isLate && !isLesson && <Leaders />}
    </Poster>
  );
}

interface ResultProps {
  readonly store: RacerStore;
  readonly seat: SeatView;
  readonly you: Seated;
}

function Result({ store, seat, you: { place } }: ResultProps): ReactNode {
  const { race: text, game, gameOver } = useMessages();
  const words = useGame(store, ({ life }) => life.words) ?? 0;

  if (seat.isLesson) {
    return (
      <Poster title={words >= seat.length ? gameOver.lessonTitle : text.lessonOver}>
        <p className={styles.result}>{text.foundOf(words, seat.length)}</p>
      </Poster>
    );
  }
  return (
    <Poster title={gameOver.title}>
      {place !== null && (
        <p
          className={styles.result}
          data-podium={(place <= 3 && words > 0) || undefined}
          role="status"
        >
          {text.place(place, seat.players)}
        </p>
      )}
      <p>
        <b>{game.words(words)}.</b> {seat.phase === 'final' ? text.stayForNext : text.notFinal}
      </p>
      {seat.isTakenBack && <Notice tone="info">{text.results.takenBack}</Notice>}
      <Leaders />
    </Poster>
  );
}

function Leaders(): ReactNode {
  const race = useView({ view: 'race', limit: LEADERS_SHOWN }).value;
  return <div className={styles.wide}>{race && <Standings race={race} />}</div>;
}

/** False while the tab is in the background, or the phone is locked. */
function useIsTabVisible(): boolean {
  return useSyncExternalStore(onVisibilityChange, () => document.visibilityState === 'visible');
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}
