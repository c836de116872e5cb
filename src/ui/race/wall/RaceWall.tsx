import type { CSSProperties, ReactNode } from 'react';
import type { HallView } from '../../../domain/scores/views/boards.ts';
import type { RaceView } from '../../../protocol/race.ts';
import { ADDRESSES } from '../../routes.ts';
import { useMessages } from '../../services.ts';
import { WallInvite } from '../../wall/WallInvite.tsx';
import { WallRanking } from '../../wall/WallRanking.tsx';
import { Countdown } from '../Countdown.tsx';
import { kindOf } from '../kindOf.ts';
import { LIFE_STEP_MS, LifeStrip } from '../LifeStrip.tsx';
import { useRaceTime } from '../useRaceTime.ts';
import { Podium } from './Podium.tsx';
import styles from './RaceWall.module.css';

/** With more names than this, none could be read from across the hall. */
const MAX_NAMES_SHOWN = 80;
/** The list has this many rows for each of its columns, which makes a cell the shape of a name. */
const ROWS_PER_COLUMN = 3.4;

/** Fills the wall while a race is on. The server sends it no grid and no word, so it can give none away. */
export function RaceWall({ race, hall }: { race: RaceView; hall: HallView }): ReactNode {
  const { race: text } = useMessages();
  if (race.phase === 'lobby') {
    return (
      <div className={styles.halves}>
        <div className={styles.invite}>
          <WallInvite
            title={text.scanToJoin}
            address={hall.guestAddress + ADDRESSES.race}
            note={hall.note}
          />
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
  const { race: text, scores, format } = useMessages();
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
          headers={{ ...scores.headers, value: text.words }}
          rows={race.racers.map((racer) => ({
            rank: racer.rank,
            name: racer.name,
            value: format.number(racer.life.words),
            isPlain: racer.life.words === 0,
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

/** Who has joined, newest first. A lesson shows only how many have. */
function Lobby({ race }: { race: RaceView }): ReactNode {
  const { race: text } = useMessages();
  const shown = race.racers.toReversed().slice(0, MAX_NAMES_SHOWN);
  const columns = Math.max(2, Math.ceil(Math.sqrt(shown.length / ROWS_PER_COLUMN)));
  const rows = Math.max(6, Math.ceil(shown.length / columns));
  const shape: CSSProperties & Record<'--columns' | '--rows', number> = {
    '--columns': columns,
    '--rows': rows,
  };
  const wording = text[kindOf(race)];

  return (
    <div className={styles.lobby}>
      <h2>{wording.join}</h2>
      <p role="status" data-alone={race.isLesson || undefined}>
        {race.players > 0 ? wording.people(race.players) : text.nobodyYet}
        {race.racers.length > shown.length && ` · ${text.newestShown(shown.length)}`}
      </p>
      {!race.isLesson && (
        <ul style={shape}>
          {shown.map(({ name, isAway }) => (
            <li key={name} data-away={isAway || undefined}>
              <span style={widthOf(isAway ? `${name} · ${text.away}` : name)}>
                <bdi translate="no">{name}</bdi>
                {isAway && ` · ${text.away}`}
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The width is counted in code units, since one Bengali character can be as wide as three Latin ones. */
function widthOf(text: string): CSSProperties & Record<'--length', number> {
  return { '--length': text.length };
}
