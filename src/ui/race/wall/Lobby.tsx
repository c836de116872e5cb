import type { CSSProperties, ReactNode } from 'react';
import type { RaceView } from '../../../protocol/race.ts';
import { useMessages } from '../../services.ts';
import { kindOf } from '../kindOf.ts';
import styles from './Lobby.module.css';

/** With more names than this, none could be read from across the hall. */
const MOST_NAMES_SHOWN = 80;

/** The list has this many rows for each of its columns, which makes a cell the shape of a name. */
const ROWS_A_COLUMN = 3.4;

/** Who has joined, newest first. A lesson shows only how many have. */
export function Lobby({ race }: { race: RaceView }): ReactNode {
  const { race: text } = useMessages();
  const shown = race.racers.toReversed().slice(0, MOST_NAMES_SHOWN);
  const columns = Math.max(2, Math.ceil(Math.sqrt(shown.length / ROWS_A_COLUMN)));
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
