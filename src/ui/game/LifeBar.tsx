import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { wholeLife } from '../../domain/game/game.ts';
import {
  endsAt,
  FULL_LIFE,
  LOW_LIFE,
  replay,
  type Life,
  type Move,
} from '../../domain/game/life.ts';
import { useMessages, useServices } from '../services.ts';
import styles from './LifeBar.module.css';
import { paintDrain } from './paint.ts';
import { useGame, useIsRunning } from './useGame.ts';

export function LifeBar(): ReactNode {
  const { game: text, format } = useMessages();
  const life = useGame((game) => game.life);
  const level = useGame(wholeLife) ?? 0;
  const isLow = level <= LOW_LIFE;
  const isRunning = useIsRunning();

  return (
    <div
      role="meter"
      aria-label={text.life}
      aria-valuemin={0}
      aria-valuemax={FULL_LIFE}
      aria-valuenow={level}
      className={styles.life}
      data-low={isLow || undefined}
      data-running={isRunning || undefined}
    >
      {life && <DrainingBar life={life} />}
      <span className={styles.level}>{format.percent(level / FULL_LIFE)}</span>
    </div>
  );
}

/** The ghost: the sender's game, replayed up to this moment of ours. */
export function RivalBar({ moves }: { moves: readonly Move[] }): ReactNode {
  const { game: text } = useMessages();
  const latest = useGame((game) => moves.findLast(({ at }) => at <= game.time)?.at) ?? -1;
  const life = useMemo(() => replay(moves, latest), [moves, latest]);
  const isOut = useGame((game) => game.time >= endsAt(life));

  return (
    <div className={styles.rival}>
      <DrainingBar life={life} />
      <span>{(isOut ? text.rivalOut : text.rival)(life.words)}</span>
    </div>
  );
}

function DrainingBar({ life }: { life: Life }): ReactNode {
  const { game: store } = useServices();
  const fill = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (fill.current ? paintDrain(store, life, fill.current) : undefined),
    [store, life],
  );

  return (
    <div className={styles.track}>
      <div ref={fill} className={styles.fill} />
    </div>
  );
}
