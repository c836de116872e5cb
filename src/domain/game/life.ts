export const FULL_LIFE = 100;
export const FIND_REWARD = 10;
export const MISS_COST = 5;
export const LOW_LIFE = 25;

/** A checked selection or a hint. `at` is milliseconds of play, which stand still during a pause. */
export interface Move {
  readonly kind: 'find' | 'miss' | 'hint';
  readonly at: number;
}

/** Life as the latest move left it. Any later level follows from the time alone. */
export interface Life {
  readonly level: number;
  readonly words: number;
  readonly at: number;
}

export const NEW_LIFE: Life = { level: FULL_LIFE, words: 0, at: 0 };

export function countOf(kind: Move['kind'], moves: readonly Move[]): number {
  return moves.filter((move) => move.kind === kind).length;
}

/** How fast life drains, in percent a second. */
export function drainRate(words: number): number {
  return 1 + words / 3;
}

export function levelAt(life: Life, time: number): number {
  return Math.max(0, life.level - (drainRate(life.words) * (time - life.at)) / 1000);
}

/** When life runs out if no further move is made. */
export function endsAt(life: Life): number {
  return life.at + (life.level * 1000) / drainRate(life.words);
}

/** Settles the drain up to the move, then applies it. A move after the end changes nothing. */
export function afterMove(life: Life, { kind, at }: Move): Life {
  if (kind === 'hint' || at >= endsAt(life)) return life;
  const level = levelAt(life, at);
  return kind === 'find'
    ? { level: Math.min(FULL_LIFE, level + FIND_REWARD), words: life.words + 1, at }
    : { level: Math.max(0, level - MISS_COST), words: life.words, at };
}

/** Life after the moves made up to a time, or after all of them. */
export function replay(moves: readonly Move[], time = Infinity): Life {
  return moves.filter((move) => move.at <= time).reduce(afterMove, NEW_LIFE);
}
