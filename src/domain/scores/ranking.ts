import { foldAccents, tidyText } from '../text.ts';
import type { ScoreBoard } from './board.ts';

export interface Standing {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
}

/** Highest first. Ties share a rank (1, 2, 2, 4) and keep the board's order: first come, first. */
export function rank(board: ScoreBoard): Standing[] {
  const standings = Array.from(board, ([name, score]) => ({ rank: 0, name, score }));
  standings.sort((a, b) => b.score - a.score);
  standings.forEach((standing, index) => {
    const above = standings[index - 1];
    standing.rank = above?.score === standing.score ? above.rank : index + 1;
  });
  return standings;
}

export function isOnPodium(place: number): boolean {
  return place <= 3;
}

/** The players whose name holds the query, whatever its letter case and accents. */
export function search(standings: readonly Standing[], query: string): readonly Standing[] {
  const wanted = foldAccents(tidyText(query));
  return wanted ? standings.filter(({ name }) => foldAccents(name).includes(wanted)) : standings;
}
