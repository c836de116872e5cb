import type { ReactNode } from 'react';
import { MEDALS, type Medal } from '../../domain/game/medals.ts';

/** A medal as high as the text around it. It has one, two or three bars, so colour is not needed. */
export function MedalIcon({ medal }: { medal: Medal }): ReactNode {
  const bars = MEDALS.indexOf(medal) + 1;
  return (
    <svg viewBox="0 0 20 24" width="1em" height="1.2em" style={{ flex: 'none' }} aria-hidden>
      <path d="M2 0h6l2 4 2-4h6l-5 9H7z" fill="var(--neon)" />
      <circle cx="10" cy="15" r="8.5" fill={`var(--${medal})`} stroke="var(--on-accent)" />
      <path
        d={`M${8.5 - bars * 1.5} 11${'m3 0v8m0-8'.repeat(bars)}`}
        stroke="var(--on-accent)"
        strokeWidth="1.6"
      />
    </svg>
  );
}
