import type { ReactNode } from 'react';
import type { Profile } from '../../../domain/scores/views/players.ts';
import { useMessages } from '../../services.ts';
import styles from './League.module.css';
import { tipText } from './wording.ts';

/** What a player should play next in one league. */
export function Advice({ league, player }: { league: string; player?: Profile | null }): ReactNode {
  const words = useMessages();
  const tips = player?.advice.find((each) => each.league === league)?.tips;
  if (!tips) return null;
  return (
    <div className={styles.advice}>
      <strong>{words.leagues.tips.title}</strong>
      <ul>
        {tips.map((tip) => (
          <li key={tip.board.id}>{tipText(tip, words)}</li>
        ))}
      </ul>
    </div>
  );
}
