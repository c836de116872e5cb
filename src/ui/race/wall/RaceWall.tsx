import type { ReactNode } from 'react';
import type { RaceView } from '../../../protocol/race.ts';
import { ADDRESSES } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { WallInvite } from '../../wall/WallInvite.tsx';
import { WallRanking } from '../../wall/WallRanking.tsx';
import { Countdown } from '../Countdown.tsx';
import { LIFE_STEP_MS, LifeStrip } from '../LifeStrip.tsx';
import { useRaceTime } from '../useRaceTime.ts';
import { Podium } from './Podium.tsx';
import styles from './RaceWall.module.css';

/** Takes the wall's frame for as long as a race is on it. It never gets a board or a word to show. */
export default function RaceWall({
  race,
  address,
}: {
  race: RaceView;
  address: string;
}): ReactNode {
  if (race.phase === 'lobby') return <Lobby race={race} address={address + ADDRESSES.race} />;
  if (race.phase === 'countdown') {
    return (
      <div className={styles.alone}>
        <Countdown race={race} />
      </div>
    );
  }
  return race.isLesson ? <ClassProgress race={race} /> : <Leaders race={race} />;
}

function Lobby({ race, address }: { race: RaceView; address: string }): ReactNode {
  const { race: text } = useMessages('race');
  // The more names, the smaller each, so that they go on sharing one screen.
  const fontSize = `${Math.max(0.7, Math.min(2, 9 / Math.sqrt(race.players + 1)))}em`;
  return (
    <div className={styles.halves}>
      <div className={styles.invite}>
        <WallInvite title={text.scanToJoin} address={address} />
      </div>
      <div className={styles.lobby}>
        <h2>{race.isLesson ? text.joinLesson : text.joinRace}</h2>
        <p role="status">{race.players > 0 ? text.players(race.players) : text.nobodyYet}</p>
        <ul style={{ fontSize }}>
          {race.racers.toReversed().map(({ name, isAway }) => (
            <li key={name} data-away={isAway || undefined}>
              <bdi translate="no">{name}</bdi>
              {isAway && ` · ${text.away}`}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function Leaders({ race }: { race: RaceView }): ReactNode {
  const { race: text, format } = useMessages('race');
  const { headers } = useMessages('scores').scores;
  const time = useRaceTime(race, LIFE_STEP_MS);
  const isRunning = race.phase === 'running';

  return (
    <div className={styles.halves}>
      {isRunning ? (
        <div className={styles.headline}>
          <h2>{text.title}</h2>
          <p>{text.players(race.players)}</p>
          <b>{format.number(race.found)}</b>
          <p>{text.foundTogether}</p>
        </div>
      ) : (
        <Podium race={race} />
      )}
      <div>
        <WallRanking
          label={text.standings}
          headers={{ ...headers, value: text.words }}
          rows={race.racers.map((racer) => ({
            rank: racer.rank,
            name: racer.name,
            value: format.number(racer.life.words),
            afterName: isRunning && (
              <>
                {racer.isAway && <small className={styles.away}>{text.away}</small>}
                <LifeStrip racer={racer} time={time} />
              </>
            ),
          }))}
        />
      </div>
    </div>
  );
}

/** The class together. No child is named or ranked. */
function ClassProgress({
  race: { found, finished, players, length, phase },
}: {
  race: RaceView;
}): ReactNode {
  const { race: text, format } = useMessages('race');
  const share = found / Math.max(1, players * length);
  return (
    <div className={styles.headline}>
      <h2>{phase === 'running' ? text.classProgress : text.wellDone}</h2>
      <b>{format.percent(share)}</b>
      <div className={styles.progress}>
        <i style={{ transform: `scaleX(${share})` }} />
      </div>
      <p>{text.foundOf(found, players * length)}</p>
      <p role="status">{text.finishedOf(finished, players)}</p>
    </div>
  );
}
