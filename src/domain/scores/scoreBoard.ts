/**
 * Player names and their scores. A player whose score changes moves to the end, so among equal
 * scores the map's order says who got there first.
 */
export type ScoreBoard = ReadonlyMap<string, number>;

export const MONDAY_BONUS = 100;
export const FIRST_SCORE = { name: 'The Best Ever', value: 1_000_000 };

/** A new board with one entry: "The Best Ever", with 1,000,000. */
export function createScoreBoard(): ScoreBoard {
  return new Map([[FIRST_SCORE.name, FIRST_SCORE.value]]);
}

/**
 * The board with this entry. An existing entry is replaced.
 * @throws RangeError if `score` is not a safe integer.
 */
export function addPlayer(board: ScoreBoard, name: string, score: number): ScoreBoard {
  assertSafeInteger('score', score);
  const copy = new Map(board);
  if (copy.get(name) !== score) copy.delete(name);
  return copy.set(name, score);
}

/** The board without the player, or the same board if there is none of that name. */
export function removePlayer(board: ScoreBoard, name: string): ScoreBoard {
  const copy = new Map(board);
  return copy.delete(name) ? copy : board;
}

/**
 * The board with `points` added to the player's score, or the same board if there is no such player.
 * @throws RangeError if `points` or the new score is not a safe integer.
 */
export function updateScore(board: ScoreBoard, name: string, points: number): ScoreBoard {
  assertSafeInteger('points', points);
  const score = board.get(name);
  return score === undefined ? board : addPlayer(board, name, score + points);
}

/**
 * The board with 100 added to every score.
 * @throws RangeError if a new score would not be a safe integer.
 */
export function applyMondayBonus(board: ScoreBoard): ScoreBoard {
  board.forEach((score) => assertSafeInteger('score', score + MONDAY_BONUS));
  return new Map(Array.from(board, ([name, score]) => [name, score + MONDAY_BONUS]));
}

function assertSafeInteger(what: string, value: number): void {
  if (Number.isSafeInteger(value)) return;
  throw new RangeError(`${what} must be a safe integer, not ${String(value)}`);
}
