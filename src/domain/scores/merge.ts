import { foldCase } from '../text.ts';
import { addPlayer, removePlayer, withScores, type ScoreBoard } from './board.ts';

/** What happens when two scores meet under one name. */
export const MERGE_RULES = ['highest', 'add', 'replace'] as const;

export type MergeRule = (typeof MERGE_RULES)[number];

export interface Player {
  readonly name: string;
  readonly score: number;
}

/** One player of a file, who may stand in it several times. */
export interface Arrival extends Player {
  readonly times: number;
  readonly known: boolean;
}

/** NaN for a sum past the safe range, so that no later row can bring it back in, rounded. */
export function mergeScores(rule: MergeRule, held: number, arriving: number): number {
  if (rule === 'highest') return Math.max(held, arriving);
  if (rule === 'replace') return arriving;
  return Number.isSafeInteger(held + arriving) ? held + arriving : NaN;
}

/** Each distinct player of the rows, with the name and score that they would have on the board. */
export function arrivals(board: ScoreBoard, rows: readonly Player[], rule: MergeRule): Arrival[] {
  const onBoard = new Map(Array.from(board, ([name, score]) => [foldCase(name), { name, score }]));
  const arrived = new Map<string, Arrival>();

  for (const row of rows) {
    const key = foldCase(row.name);
    const earlier = arrived.get(key);
    const held = earlier ?? onBoard.get(key);
    arrived.set(key, {
      name: held?.name ?? row.name,
      score: held ? mergeScores(rule, held.score, row.score) : row.score,
      times: (earlier?.times ?? 0) + 1,
      known: onBoard.has(key),
    });
  }
  return [...arrived.values()];
}

export function withArrivals(board: ScoreBoard, players: readonly Arrival[]): ScoreBoard {
  return withScores(
    board,
    players.map(({ name, score }) => [name, score]),
  );
}

/** A new name keeps the player's place among equal scores. */
export function renamePlayer(board: ScoreBoard, from: string, to: string): ScoreBoard {
  return new Map(Array.from(board, ([name, score]) => [name === from ? to : name, score]));
}

export function mergePlayers(
  board: ScoreBoard,
  from: string,
  into: string,
  rule: MergeRule,
): ScoreBoard {
  const score = mergeScores(rule, board.get(into) ?? 0, board.get(from) ?? 0);
  return addPlayer(removePlayer(board, from), into, score);
}
