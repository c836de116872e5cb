import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';
import styles from './RankBadge.module.css';

const MEDALS = [styles.gold, styles.silver, styles.bronze];

/** A rank, with a medal for the first three unless it `isPlain`. */
export function RankBadge({ rank, isPlain }: { rank: number; isPlain?: boolean }): ReactNode {
  const { format } = useMessages();
  return (
    <span className={(!isPlain && MEDALS[rank - 1]) || styles.rank}>{format.number(rank)}</span>
  );
}
