import * as v from 'valibot';
import { dayOf, type Day } from '../calendar.ts';
import { LIST_LANGUAGES, type ListLanguage } from '../language.ts';
import { countSchema, momentSchema, type Format } from '../saved.ts';
import type { WordSource } from './deck.ts';
import type { Game } from './game.ts';
import { countOf } from './life.ts';
import { MODES } from './modes.ts';
import { hash } from './random.ts';
import { gameId, movesSchema, setupSchema } from './setup.ts';

export const POINTS_PER_WORD = 100;

/** This many of the latest results keep their whole game, so that they can be opened again. */
const MAX_GAMES = 100;

const resultSchema = v.object({
  id: v.string(),
  startedAt: momentSchema,
  /** The date on the player's calendar at the start, which later travel does not move. */
  day: countSchema,
  mode: v.picklist(['classic', 'daily', 'challenge', 'lesson', 'puzzle', 'past-puzzle']),
  list: v.picklist([...LIST_LANGUAGES, 'own']),
  words: countSchema,
  misses: countSchema,
  /** Only in results of version 1. Now the ledger knows whether a game was posted. */
  postedAs: v.optional(v.nullable(v.string())),
  seed: countSchema,
  /** Tells own lists apart: see `listOf`. Version 1 did not. */
  listKey: v.nullable(countSchema),
  /** Milliseconds of play. Puzzles have none, and version 1 did not keep them. */
  time: v.nullable(countSchema),
  hints: countSchema,
  game: v.optional(v.object({ setup: setupSchema, moves: movesSchema })),
});

export type GameResult = v.InferOutput<typeof resultSchema>;

/** In the order in which they were finished. */
export type Results = readonly GameResult[];

const fromVersion1 = v.pipe(
  v.looseObject({ id: v.string() }),
  v.transform((result) => ({
    ...result,
    seed: Number.parseInt(result.id) || 0,
    listKey: null,
    time: null,
    hints: 0,
  })),
);

export const RESULTS_FORMAT: Format<Results> = {
  key: 'results',
  version: 3,
  schema: v.array(resultSchema),
  // Version 3 added puzzles and kept games, and changed nothing that was there.
  migrations: { 1: v.array(fromVersion1), 2: v.unknown() },
};

/** The fields by which a result names its word list. */
export function listOf(source: WordSource): Pick<GameResult, 'list' | 'listKey'> {
  if (source.list !== 'own') return { list: source.list, listKey: null };
  // The key is a hash of the words in any order, so that a list keeps its best when it is renamed.
  const words = source.words.map((word) => word.toUpperCase()).toSorted();
  return { list: 'own', listKey: hash(words.join()) };
}

/** Practice has no result. */
export function resultOf({ setup, life, moves, time }: Game): GameResult | undefined {
  const { mode, source, seed, startedAt } = setup;
  if (mode.kind === 'practice') return undefined;
  return {
    id: gameId(setup),
    startedAt,
    day: dayOf(startedAt),
    mode: mode.kind,
    ...listOf(source),
    words: life.words,
    misses: countOf('miss', moves),
    seed,
    time: Math.ceil(time),
    hints: countOf('hint', moves),
    game: { setup, moves },
  };
}

/** A game counts once, however many tabs and reloads see it end. */
export function withResult(results: Results, result: GameResult): Results {
  if (results.some(({ id }) => id === result.id)) return results;
  const oldestKept = results.length + 1 - MAX_GAMES;
  const earlier = results.map((each, place) =>
    place < oldestKept && each.game ? { ...each, game: undefined } : each,
  );
  return [...earlier, result];
}

/** The id of a daily puzzle's result and of its saved progress. */
export function puzzleId(list: ListLanguage, day: Day): string {
  return `puzzle-${list}-${day}`;
}

/** Runs of days with a daily puzzle, on any word list. Today may still be to come without breaking the current one. */
export function dailyStreaks(results: Results, today: Day): { current: number; longest: number } {
  const dailies = results.filter(({ mode }) => MODES[mode].keepsStreak);
  const runs = new Map<Day, number>();
  for (const { day } of dailies.toSorted((a, b) => a.day - b.day)) {
    runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  }
  const current = runs.get(today) ?? runs.get(today - 1) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}
