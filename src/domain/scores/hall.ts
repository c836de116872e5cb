import { createScoreBoard, type ScoreBoard } from './board.ts';

export const BOARD_IDS = ['allTime', 'monday'] as const;

export type BoardId = (typeof BOARD_IDS)[number];

export const MOST_PLAYERS = 100_000;

export interface Hall {
  readonly boards: Readonly<Record<BoardId, ScoreBoard>>;
  /** When the Monday bonus was last applied. */
  readonly bonusAt: number | null;
  /** Newest first. */
  readonly history: readonly HistoryEntry[];
}

export interface HistoryEntry {
  readonly id: number;
  readonly at: number;
  readonly boards: readonly BoardId[];
  readonly deed: Deed;
  /** How many names its reversal holds. */
  readonly size: number;
  readonly undoneAt: number | null;
}

/** What a change did, in as much detail as the history tells. */
export type Deed =
  | {
      readonly kind: 'enter' | 'game';
      readonly name: string;
      readonly points: number;
      readonly score: number;
    }
  | {
      readonly kind: 'replace';
      readonly name: string;
      readonly was: number;
      readonly score: number;
    }
  | { readonly kind: 'remove'; readonly name: string; readonly score: number }
  | { readonly kind: 'rename' | 'merge'; readonly name: string; readonly from: string }
  | { readonly kind: 'bonus' | 'new-monday' | 'import'; readonly players: number };

export function newHall(): Hall {
  return { boards: { allTime: createScoreBoard(), monday: new Map() }, bonusAt: null, history: [] };
}
