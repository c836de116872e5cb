/**
 * Player names and their scores. A player whose score changes moves to the end, so among equal
 * scores the map's order says who got there first.
 */
export type ScoreBoard = ReadonlyMap<string, number>;

export const MONDAY_BONUS = 100;

/** A new board with one entry: "The Best Ever", with 1,000,000. */
export function createScoreBoard(): ScoreBoard {
  return new Map([['The Best Ever', 1_000_000]]);
}

/**
 * The board with this entry. An existing entry is replaced.
 * @throws RangeError if `score` is not a safe integer.
 */
export function addPlayer(board: ScoreBoard, name: string, score: number): ScoreBoard {
  return onCopy(board, (copy) => setScore(copy, name, score));
}

/** The board without the player, or the same board if there is none of that name. */
export function removePlayer(board: ScoreBoard, name: string): ScoreBoard {
  return board.has(name) ? onCopy(board, (copy) => copy.delete(name)) : board;
}

/**
 * The board with `points` added to the player's score, or the same board if there is no such player.
 * @throws RangeError if `points` or the new score is not a safe integer.
 */
export function updateScore(board: ScoreBoard, name: string, points: number): ScoreBoard {
  assertSafeInteger('points', points);
  return board.has(name) ? onCopy(board, (copy) => addPoints(copy, name, points)) : board;
}

/**
 * The board with 100 added to every score.
 * @throws RangeError if a new score would not be a safe integer.
 */
export function applyMondayBonus(board: ScoreBoard): ScoreBoard {
  return onCopy(board, addBonus);
}

// The steps below change a board in place, or throw and leave it as it was. Each function above
// runs one on a copy; a replay of a version 2 ledger runs thousands on a single copy.

export function setScore(scores: Map<string, number>, name: string, score: number): void {
  assertSafeInteger('score', score);
  if (scores.get(name) !== score) scores.delete(name);
  scores.set(name, score);
}

export function addPoints(scores: Map<string, number>, name: string, points: number): void {
  setScore(scores, name, (scores.get(name) ?? 0) + points);
}

export function addBonus(scores: Map<string, number>): void {
  scores.forEach((score) => assertSafeInteger('score', score + MONDAY_BONUS));
  scores.forEach((score, name) => scores.set(name, score + MONDAY_BONUS));
}

function onCopy(board: ScoreBoard, step: (copy: Map<string, number>) => unknown): ScoreBoard {
  const copy = new Map(board);
  step(copy);
  return copy;
}

function assertSafeInteger(what: string, value: number): void {
  if (Number.isSafeInteger(value)) return;
  throw new RangeError(`${what} must be a safe integer, not ${String(value)}`);
}
