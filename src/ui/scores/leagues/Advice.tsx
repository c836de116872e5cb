import type { ReactNode } from 'react';
import { useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';
import styles from './League.module.css';
import { tipText } from './wording.ts';

/** What a player should play next in one league. */
export function Advice({
  league,
  player,
}: {
  league: string;
  player: string | undefined;
}): ReactNode {
  const words = useMessages();
  const profile = useView(player ? { view: 'profile', player } : undefined).value;
  const tips = profile?.advice.find((each) => each.league === league)?.tips;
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
