import type { ReactNode } from 'react';
import type { RaceView } from '../../../protocol/race.ts';
import { ADDRESSES } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { WallInvite } from '../../wall/WallInvite.tsx';
import { WallRanking } from '../../wall/WallRanking.tsx';
import { Countdown } from '../Countdown.tsx';
import { LIFE_STEP_MS, LifeStrip } from '../LifeStrip.tsx';
import { useRaceTime } from '../useRaceTime.ts';
import { Lobby } from './Lobby.tsx';
import { Podium } from './Podium.tsx';
import styles from './RaceWall.module.css';

/** Fills the wall while a race is on. The server sends it no grid and no word, so it can give none away. */
export function RaceWall({ race, address }: { race: RaceView; address: string }): ReactNode {
  const { race: text } = useMessages();
  if (race.phase === 'lobby') {
    return (
      <div className={styles.halves}>
        <div className={styles.invite}>
          <WallInvite title={text.scanToJoin} address={address + ADDRESSES.race} />
        </div>
        <Lobby race={race} />
      </div>
    );
  }
  if (race.phase === 'countdown') {
    return (
      <div className={styles.alone}>
        <Countdown race={race} />
      </div>
    );
  }
  return race.isLesson ? <ClassProgress race={race} /> : <Leaders race={race} />;
}

function Leaders({ race }: { race: RaceView }): ReactNode {
  const { race: text, format } = useMessages();
  const { headers } = useMessages().scores;
  const time = useRaceTime(race, LIFE_STEP_MS);
  const isRunning = race.phase === 'running';

  return (
    <div className={styles.halves}>
      {isRunning ? (
        <div className={styles.headline}>
          <h2>{text.timed.title}</h2>
          <p>{text.timed.people(race.players)}</p>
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

/** The progress of the whole class. No child is named or ranked. */
function ClassProgress({
  race: { found, finished, players, length, phase },
}: {
  race: RaceView;
}): ReactNode {
  const { race: text, format } = useMessages();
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
