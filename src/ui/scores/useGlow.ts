import { useState } from 'react';
import type { StandingsPage } from '../../domain/scores/views/boards.ts';

/** Two names for one glow, taken in turn: an animation plays again only if its name changes. */
export type Glow = 'odd' | 'even';

/** Gives the glow of a player's row: theirs is the latest change since the page was opened. */
export function useGlow(
  page: Pick<StandingsPage, 'latest'> | undefined,
): (name: string) => Glow | undefined {
  const [seen, setSeen] = useState<{ entry: string | undefined; changes: number }>();
  const entry = page?.latest?.entry;
  if (page && (!seen || (entry && entry !== seen.entry))) {
    setSeen({ entry, changes: seen ? seen.changes + 1 : 0 });
  }
  return (name) => {
    if (!seen?.changes || page?.latest?.name !== name) return undefined;
    return seen.changes % 2 ? 'odd' : 'even';
  };
}
