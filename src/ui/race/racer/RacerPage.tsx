import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { SeatView } from '../../../protocol/race.ts';
import { createRacerStore, type RacerStore } from '../../../state/race/racer.ts';
import { Poster, Stack } from '../../controls/Layout.tsx';
import { Loading } from '../../controls/Loading.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { PlayScreen } from '../../game/play/PlayScreen.tsx';
import { useGame } from '../../game/useGame.ts';
import { useMessages, useServices } from '../../services.ts';
import { useView } from '../../useView.ts';
import { Countdown } from '../Countdown.tsx';
import { Standings } from '../Standings.tsx';
import { JoinForm } from './JoinForm.tsx';
import styles from './RacerPage.module.css';

const LEADERS_SHOWN = 10;

export default function RacerPage({ isOffline }: { isOffline: boolean }): ReactNode {
  const { race: text } = useMessages('race');
  const store = useServices().feature(createRacerStore);
  const seat = useStore(store, (state) => state.seat);
  const isSetBack = useStore(store, (state) => state.isSetBack);
  useEffect(() => store.getState().watch(), [store]);
  const isPlaying = useGame(store, ({ phase }) => phase === 'running');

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
    <Stack>
      {isOffline && <Notice tone="bad">{text.outOfTouch}</Notice>}
      {isSetBack && <Notice tone="info">{text.setBack}</Notice>}
      {seat === undefined && !isOffline && <Loading />}
      {seat === null && (
        <Poster title={text.title}>
          <p role="status">{text.noRace}</p>
        </Poster>
      )}
      {seat && <BetweenGames store={store} seat={seat} />}
    </Stack>
  );
}

function BetweenGames({ store, seat }: { store: RacerStore; seat: SeatView }): ReactNode {
  const { race: text } = useMessages('race');
  const isOver = useGame(store, ({ phase }) => phase === 'over');
  const { you, phase, isLesson } = seat;

  if (you.status === 'late') {
    return (
      <Poster title={text.joined(you.name)}>
        <p role="status">{text.late}</p>
        {!isLesson && <Leaders />}
      </Poster>
    );
  }
  if (you.status !== 'seated') {
    return (
      <Poster title={isLesson ? text.joinLesson : text.joinRace}>
        <JoinForm store={store} you={you} />
        {phase !== 'lobby' && <p className="muted">{text.late}</p>}
        {phase !== 'lobby' && !isLesson && <Leaders />}
      </Poster>
    );
  }
  if (phase === 'lobby') {
    return (
      <Poster title={text.joined(you.name)}>
        <p role="status">{text.waiting(seat.players)}</p>
        <p className="muted">{isLesson ? text.lessonRules : text.raceRules}</p>
      </Poster>
    );
  }
  if (isOver) return <Result store={store} seat={seat} place={you.place} />;
  return phase === 'countdown' || phase === 'running' ? (
    <Poster title={you.name}>
      <Countdown race={seat} />
    </Poster>
  ) : (
    <Loading />
  );
}

function Result({
  store,
  seat,
  place,
}: {
  store: RacerStore;
  seat: SeatView;
  place: number | null;
}): ReactNode {
  const { race: text, game } = useMessages('race');
  const words = useGame(store, ({ life }) => life.words) ?? 0;

  if (place === null) {
    return (
      <Poster title={words >= seat.length ? text.allDone : text.lessonOver}>
        <p className={styles.result}>{text.foundOf(words, seat.length)}</p>
      </Poster>
    );
  }
  return (
    <Poster title={text.gameOver}>
      <p
        className={styles.result}
        data-podium={(place <= 3 && words > 0) || undefined}
        role="status"
      >
        {text.place(place, seat.players)}
      </p>
      <p>
        <b>{game.words(words)}.</b> {seat.phase === 'final' ? text.stayForNext : text.notFinal}
      </p>
      <Leaders />
    </Poster>
  );
}

function Leaders(): ReactNode {
  const race = useView({ view: 'race', limit: LEADERS_SHOWN }).value;
  return <div className={styles.wide}>{race && <Standings race={race} />}</div>;
}
