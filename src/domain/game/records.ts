import { medalFor, MEDALS, type Medal } from './medals.ts';
import { isLesson, isPuzzle, isTimed, MODES } from './modes.ts';
import type { GameResult, Results } from './results.ts';

type ListOf = Pick<GameResult, 'list' | 'listKey'>;

export interface Statistics {
  readonly games: number;
  readonly words: number;
  /** The most words on a built-in list, since an own list can be as easy as its writer likes. */
  readonly best: number;
  readonly average: number;
  /** The share of checked selections that were right, from 0 to 1. */
  readonly accuracy: number;
  readonly puzzles: number;
  /** How many games ended with no medal, and with each medal. */
  readonly spread: readonly { readonly medal: Medal | undefined; readonly games: number }[];
}

/** The try that counts on a result's grids. In a replay of a daily or a challenge, the player already knew them. */
export function countedTry(results: Results, result: GameResult): GameResult {
  if (!MODES[result.mode].canBeReplayed) return result;
  return results.find(({ list, seed }) => list === result.list && seed === result.seed) ?? result;
}

export function isReplay(results: Results, result: GameResult): boolean {
  return countedTry(results, result).id !== result.id;
}

/** The most words in a timed game. Lists differ too much to share a record. */
export function bestGame(results: Results, list: ListOf): number {
  return maxWords(timedGames(results).filter((result) => isOn(list, result)));
}

/** The lesson with the fewest hints, and of those the quickest. */
export function bestLesson(results: Results, list: ListOf): GameResult | undefined {
  return results
    .filter((result) => isLesson(result) && isOn(list, result))
    .toSorted((a, b) => a.hints - b.hints || (a.time ?? 0) - (b.time ?? 0))[0];
}

export function statistics(results: Results): Statistics {
  const games = timedGames(results);
  const words = games.reduce((sum, result) => sum + result.words, 0);
  const misses = games.reduce((sum, result) => sum + result.misses, 0);
  return {
    games: games.length,
    words,
    best: maxWords(games.filter(({ list }) => list !== 'own')),
    average: words / Math.max(1, games.length),
    accuracy: words / Math.max(1, words + misses),
    puzzles: results.filter(isPuzzle).length,
    spread: [undefined, ...MEDALS].map((medal) => ({
      medal,
      games: games.filter((result) => medalFor(result.words) === medal).length,
    })),
  };
}

function timedGames(results: Results): Results {
  return results.filter((result) => isTimed(result) && !isReplay(results, result));
}

function maxWords(results: Results): number {
  return results.reduce((max, { words }) => Math.max(max, words), 0);
}

function isOn({ list, listKey }: ListOf, result: GameResult): boolean {
  return result.list === list && result.listKey === listKey;
}
