import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { wholeLife } from '../../../domain/game/game.ts';
import {
  endsAt,
  FULL_LIFE,
  LOW_LIFE,
  replay,
  type Life,
  type Move,
} from '../../../domain/game/life.ts';
import type { PlayStore } from '../../../state/game/play.ts';
import { useMessages } from '../../services.ts';
import { useGame } from '../useGame.ts';
import styles from './LifeBar.module.css';
import { paintDrain } from './paint.ts';

export function LifeBar({ store }: { store: PlayStore }): ReactNode {
  const { game: text, format } = useMessages();
  const life = useGame(store, (game) => game.life);
  const level = useGame(store, wholeLife) ?? 0;
  const isLow = level <= LOW_LIFE;

  return (
    <div
      role="meter"
      aria-label={text.life}
      aria-valuemin={0}
      aria-valuemax={FULL_LIFE}
      aria-valuenow={level}
      className={styles.life}
      data-low={isLow || undefined}
    >
      {life && <DrainingBar store={store} life={life} />}
      <span className={styles.level}>{format.percent(level / FULL_LIFE)}</span>
    </div>
  );
}

/** The rival's life bar: the sender's game, replayed up to this moment of ours. */
export function RivalBar({
  store,
  moves,
}: {
  store: PlayStore;
  moves: readonly Move[];
}): ReactNode {
  const { game: text } = useMessages();
  const latest = useGame(store, (game) => moves.findLast(({ at }) => at <= game.time)?.at) ?? -1;
  const life = useMemo(() => replay(moves, latest), [moves, latest]);
  const isOut = useGame(store, (game) => game.time >= endsAt(life));

  return (
    <div className={styles.rival}>
      <DrainingBar store={store} life={life} />
      <span>{(isOut ? text.rivalOut : text.rival)(life.words)}</span>
    </div>
  );
}

/** Takes the life bar's place in a lesson. The count above it says the same in words. */
export function LessonBar({ store }: { store: PlayStore }): ReactNode {
  const share = useGame(store, ({ life, deck }) => life.words / deck.words.length) ?? 0;
  return (
    <div className={styles.lesson}>
      <div className={styles.fill} style={{ transform: `translateX(${(share - 1) * 100}%)` }} />
    </div>
  );
}

function DrainingBar({ store, life }: { store: PlayStore; life: Life }): ReactNode {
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
