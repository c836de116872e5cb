import type { ReactNode } from 'react';
import type { RaceView } from '../../protocol/race.ts';
import { RankBadge, RankingHead, RemoveButton } from '../controls/Ranking.tsx';
import styles from '../controls/ranking.module.css';
import { useMessages } from '../services.ts';
import { LIFE_STEP_MS, LifeStrip } from './LifeStrip.tsx';
import { useRaceTime } from './useRaceTime.ts';

/** The table of a timed race, for the attendant and for a phone that is not playing. */
export function Standings({
  race,
  onRemove,
}: {
  race: RaceView;
  onRemove?: (name: string) => void;
}): ReactNode {
  const { race: text, format } = useMessages();
  const time = useRaceTime(race, LIFE_STEP_MS);
  const isOver = race.phase === 'closing' || race.phase === 'final';

  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={text.standings}>
        <RankingHead value={text.words} hasActions={Boolean(onRemove)} />
        <tbody>
          {race.racers.map((racer) => (
            <tr key={racer.name}>
              <td>
                <RankBadge rank={racer.rank} isPlain={racer.life.words === 0} />
              </td>
              <td>
                <bdi translate="no">{racer.name}</bdi>
                {racer.isAway && !isOver && <span className="muted">{text.away}</span>}
                {race.phase === 'running' && <LifeStrip racer={racer} time={time} />}
              </td>
              <td>{format.number(racer.life.words)}</td>
              {onRemove && (
                <td>
                  <RemoveButton name={racer.name} onRemove={onRemove} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
