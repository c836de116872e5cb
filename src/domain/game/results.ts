import * as v from 'valibot';
import { dayOf, type Day } from '../calendar.ts';
import { LANGUAGES } from '../language.ts';
import { countSchema, momentSchema, type Format } from '../saved.ts';
import type { Game } from './game.ts';

export const POINTS_A_WORD = 100;

const resultSchema = v.object({
  id: v.string(),
  startedAt: momentSchema,
  /** The date on the player's calendar at the start, which later travel does not move. */
  day: countSchema,
  mode: v.picklist(['classic', 'daily', 'challenge']),
  list: v.picklist([...LANGUAGES, 'own']),
  words: countSchema,
  misses: countSchema,
  /** The name under which it went on the score board, once it has. */
  postedAs: v.nullable(v.string()),
});

export type GameResult = v.InferOutput<typeof resultSchema>;

/** Oldest first. */
export type Results = readonly GameResult[];

export const RESULTS_FORMAT: Format<Results> = {
  key: 'results',
  version: 1,
  schema: v.array(resultSchema),
};

export interface Statistics {
  readonly games: number;
  readonly words: number;
  readonly best: number;
  readonly average: number;
  /** The share of checked selections that were right, from 0 to 1. */
  readonly accuracy: number;
}

/** Practice has no result. */
export function resultOf({ setup, life, moves }: Game): GameResult | undefined {
  const { mode, source, seed, startedAt } = setup;
  if (mode.kind === 'practice') return undefined;
  return {
    id: `${seed}-${startedAt}`,
    startedAt,
    day: dayOf(startedAt),
    mode: mode.kind,
    list: source.list,
    words: life.words,
    misses: moves.length - life.words,
    postedAs: null,
  };
}

/** A game that was resumed in two tabs still counts once. */
export function withResult(results: Results, result: GameResult): Results {
  return results.some(({ id }) => id === result.id) ? results : [...results, result];
}

/** The best of the other games on the same word list. Lists differ too much to share a record. */
export function bestBefore(results: Results, { id, list }: GameResult): number {
  return statistics(results.filter((other) => other.list === list && other.id !== id)).best;
}

/** Days in a row with a daily game. Today's may still be to come without breaking it. */
export function dailyStreak(results: Results, today: Day): number {
  const played = new Set(results.filter(({ mode }) => mode === 'daily').map(({ day }) => day));
  const last = played.has(today) ? today : today - 1;
  let streak = 0;
  while (played.has(last - streak)) streak += 1;
  return streak;
}

export function statistics(results: Results): Statistics {
  const words = results.reduce((sum, result) => sum + result.words, 0);
  const misses = results.reduce((sum, result) => sum + result.misses, 0);
  return {
    games: results.length,
    words,
    best: results.reduce((best, result) => Math.max(best, result.words), 0),
    average: words / Math.max(1, results.length),
    accuracy: words / Math.max(1, words + misses),
  };
}
