import type { Move } from '../game/life.ts';
import { triesByWord, type Tries } from '../game/recap.ts';

export interface Pupil {
  readonly name: string;
  /** The time, hints and misses of each word that the pupil found, in the lesson's order. */
  readonly found: readonly Tries[];
  /** Hints on the word that they are at, or were at when the lesson ended. */
  readonly openHints: number;
}

export interface WordSummary {
  readonly word: string;
  readonly foundBy: number;
  /** The average time of the pupils who found the word, in milliseconds. */
  readonly averageTime: number;
  /** How many pupils took a hint. */
  readonly hinted: number;
}

export function pupilOf(name: string, moves: readonly Move[]): Pupil {
  const open = moves.slice(moves.findLastIndex(({ kind }) => kind === 'find') + 1);
  return {
    name,
    found: triesByWord(moves),
    openHints: open.filter(({ kind }) => kind === 'hint').length,
  };
}

/** The words that someone has worked on, those that took longest first. */
export function hardestWords(words: readonly string[], pupils: readonly Pupil[]): WordSummary[] {
  const summaries = words.map((word, index) => {
    const tries = pupils.flatMap(({ found }) => found[index] ?? []);
    const stuck = pupils.filter(({ found, openHints }) => found.length === index && openHints > 0);
    const total = tries.reduce((sum, { took }) => sum + took, 0);
    const hinted = tries.filter(({ hints }) => hints > 0).length + stuck.length;
    return {
      word,
      foundBy: tries.length,
      averageTime: Math.round(total / Math.max(1, tries.length)),
      hinted,
    };
  });
  return summaries
    .filter(({ foundBy, hinted }) => foundBy + hinted > 0)
    .toSorted((a, b) => b.averageTime - a.averageTime);
}
