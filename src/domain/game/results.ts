import * as v from 'valibot';
import { dayOf, type Day } from '../calendar.ts';
import { LIST_LANGUAGES } from './listLanguage.ts';
import { countSchema, momentSchema, type Format } from '../saved.ts';
import { dailyDay, streaks, type Streaks } from './daily.ts';
import type { WordSource } from './deck.ts';
import type { Game } from './game.ts';
import { countOf } from './life.ts';
import { hash } from './random.ts';
import { gameId } from './setup.ts';

export const POINTS_A_WORD = 100;

const version1Entries = {
  id: v.string(),
  startedAt: momentSchema,
  /** The date on the player's calendar at the start, which later travel does not move. */
  day: countSchema,
  mode: v.picklist(['classic', 'daily', 'challenge', 'lesson']),
  list: v.picklist([...LIST_LANGUAGES, 'own']),
  words: countSchema,
  misses: countSchema,
  /** Only in results of version 1. Now the ledger knows whether a game was posted. */
  postedAs: v.optional(v.nullable(v.string())),
};

const resultSchema = v.object({
  ...version1Entries,
  seed: countSchema,
  /** Tells own lists apart: see `listKey`. Version 1 did not. */
  listKey: v.nullable(countSchema),
  /** Milliseconds of play. Version 1 did not keep them. */
  time: v.nullable(countSchema),
  hints: countSchema,
});

export type GameResult = v.InferOutput<typeof resultSchema>;

/** In the order in which they were finished. */
export type Results = readonly GameResult[];

const fromVersion1 = v.pipe(
  v.object(version1Entries),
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
  version: 2,
  schema: v.array(resultSchema),
  migrations: { 1: v.array(fromVersion1) },
};

/** What results on one word list have in common. */
export function listOf(source: WordSource): Pick<GameResult, 'list' | 'listKey'> {
  return { list: source.list, listKey: source.list === 'own' ? listKey(source.words) : null };
}

/** The same for the same words in any order, so that a list keeps its best when it is renamed. */
function listKey(words: readonly string[]): number {
  return hash(
    words
      .map((word) => word.toUpperCase())
      .toSorted()
      .join(),
  );
}

/** Practice has no result. */
export function resultOf({ setup, life, moves, time }: Game): GameResult | undefined {
  const { mode, source, seed, startedAt } = setup;
  if (mode.kind === 'practice') return undefined;
  return {
    id: gameId(setup),
    startedAt,
    day: dailyDay(seed, source, startedAt) ?? dayOf(startedAt),
    mode: mode.kind,
    ...listOf(source),
    words: life.words,
    misses: countOf('miss', moves),
    seed,
    time: Math.ceil(time),
    hints: countOf('hint', moves),
  };
}

/** A game counts once, however many tabs and reloads see it end. */
export function withResult(results: Results, result: GameResult): Results {
  return results.some(({ id }) => id === result.id) ? results : [...results, result];
}

/** The first finished try, which is the day's result on that word list. */
export function dailyResult(
  results: Results,
  day: Day,
  list: GameResult['list'],
): GameResult | undefined {
  return results.find((each) => each.mode === 'daily' && each.day === day && each.list === list);
}

/** The daily of any word list keeps a streak going. */
export function dailyStreaks(results: Results, today: Day): Streaks {
  const days = results.filter(({ mode }) => mode === 'daily').map(({ day }) => day);
  return streaks(days, today);
}
