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
  return withScores(board, [[name, score]]);
}

/** The board without the player, or the same board if there is none of that name. */
export function removePlayer(board: ScoreBoard, name: string): ScoreBoard {
  if (!board.has(name)) return board;
  const next = new Map(board);
  next.delete(name);
  return next;
}

/**
 * The board with `points` added to the player's score, or the same board if there is no such player.
 * @throws RangeError if `points` or the new score is not a safe integer.
 */
export function updateScore(board: ScoreBoard, name: string, points: number): ScoreBoard {
  checked('points', points);
  const score = board.get(name);
  return score === undefined ? board : addPlayer(board, name, score + points);
}

/**
 * The board with 100 added to every score.
 * @throws RangeError if a new score would not be a safe integer.
 */
export function applyMondayBonus(board: ScoreBoard): ScoreBoard {
  return addToAll(board, MONDAY_BONUS);
}

export function addToAll(board: ScoreBoard, points: number): ScoreBoard {
  return new Map(Array.from(board, ([name, score]) => [name, checked('score', score + points)]));
}

/** `addPlayer` for any number of entries, at the cost of one copy. */
export function withScores(
  board: ScoreBoard,
  entries: Iterable<readonly [string, number]>,
): ScoreBoard {
  const next = new Map(board);
  for (const [name, score] of entries) {
    if (next.get(name) !== score) next.delete(name);
    next.set(name, checked('score', score));
  }
  return next;
}

function checked(what: string, value: number): number {
  if (Number.isSafeInteger(value)) return value;
  throw new RangeError(`${what} must be a safe integer, not ${String(value)}`);
}
