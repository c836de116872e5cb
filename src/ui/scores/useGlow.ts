import { useState } from 'react';
import type { StandingsPage } from '../../domain/scores/views/boards.ts';

/** Two names for one glow, taken in turn: an animation plays again only if its name changes. */
export type Glow = 'odd' | 'even';

/** Gives the glow of a player's row: theirs is the latest change since the page was opened. */
export function useGlow(page: Pick<StandingsPage, 'latest'>): (name: string) => Glow | undefined {
  const entry = page.latest?.entry;
  const [seen, setSeen] = useState({ entry, changes: 0 });
  if (entry && entry !== seen.entry) setSeen({ entry, changes: seen.changes + 1 });
  return (name) => {
    if (seen.changes === 0 || page.latest?.name !== name) return undefined;
    return seen.changes % 2 ? 'odd' : 'even';
  };
}
