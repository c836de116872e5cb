import type { ReactNode } from 'react';
import { FULL_LIFE, levelAt, LOW_LIFE } from '../../domain/game/life.ts';
import type { Racer } from '../../domain/race/standings.ts';
import { useMessages } from '../services.ts';
import styles from './LifeStrip.module.css';

export const LIFE_STEP_MS = 500;

/** A racer's life, along the lower edge of the nearest positioned parent. */
export function LifeStrip({ racer, time }: { racer: Racer; time: number }): ReactNode {
  const { format, game } = useMessages();
  const level = racer.isDone ? 0 : levelAt(racer.life, Math.max(time, racer.life.at));
  return (
    <span
      className={styles.strip}
      role="img"
      aria-label={`${game.life} ${format.percent(level / FULL_LIFE)}`}
    >
      <i
        data-low={level <= LOW_LIFE || undefined}
        style={{ transform: `scaleX(${level / FULL_LIFE})` }}
      />
    </span>
  );
}
