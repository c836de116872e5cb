import { shownWord } from './deck.ts';
import type { Game } from './game.ts';
import { countOf } from './life.ts';

/** A word, and what finding it took. */
interface FoundWord {
  readonly word: string;
  /** Milliseconds. */
  readonly took: number;
  readonly hints: number;
  readonly misses: number;
}

const QUICK_FIND_MS = 6000;

export function foundWords({ setup, deck, moves }: Game): FoundWord[] {
  const finds = moves.flatMap(({ kind, at }, place) => (kind === 'find' ? { at, place } : []));
  return finds.map(({ at, place }, index) => {
    const before = finds[index - 1] ?? { at: 0, place: 0 };
    const tries = moves.slice(before.place, place);
    return {
      word: shownWord(deck, setup.seed, index),
      took: at - before.at,
      hints: countOf('hint', tries),
      misses: countOf('miss', tries),
    };
  });
}

/** How a timed game went, as one square for each word. It gives away no word and no path. */
export function emojiRow(words: readonly FoundWord[]): string {
  const squares = words.map(({ took, misses }) => {
    if (misses > 0) return '🟥';
    return took < QUICK_FIND_MS ? '🟩' : '🟨';
  });
  // The last square is the word that was not found.
  return `${squares.join('')}⬛`;
}
