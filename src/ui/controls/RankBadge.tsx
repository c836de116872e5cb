import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';
import styles from './RankBadge.module.css';

const MEDALS = [styles.gold, styles.silver, styles.bronze];

export function RankBadge({ rank }: { rank: number }): ReactNode {
  const { format } = useMessages('scores');
  return <span className={MEDALS[rank - 1] ?? styles.rank}>{format.number(rank)}</span>;
}
