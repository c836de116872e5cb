import { useState } from 'react';
import type { BoardId, Hall } from '../../domain/scores/hall.ts';

/** The player whose row should glow. `id` differs for each change, so that it can glow again. */
export interface FreshChange {
  readonly id: number;
  readonly name: string;
}

/** The latest change to a player of this board, if it was made since the screen opened. */
export function useFreshChange(hall: Hall, board: BoardId): FreshChange | undefined {
  const [latest] = hall.history;
  const [idAtOpening] = useState(latest?.id);
  if (!latest || latest.id === idAtOpening || !latest.boards.includes(board)) return undefined;
  return 'name' in latest.deed ? { id: latest.id, name: latest.deed.name } : undefined;
}

/** Two names for one glow, taken in turn: an animation plays again only if its name changes. */
export type Glow = 'odd' | 'even';

export function glowOf(name: string, fresh: FreshChange | undefined): Glow | undefined {
  if (fresh?.name !== name) return undefined;
  return fresh.id % 2 ? 'odd' : 'even';
}
