// A brute-force search that shares no code with the hider or its filter.
import type { WordSource } from '../../../src/domain/game/deck.ts';
import { lettersOf } from '../../../src/domain/game/letters.ts';
import { listsFor } from '../../../src/words/lists.ts';

const RIGHT = [0, 1];
const DOWN = [1, 0];
const ANY_WAY = [RIGHT, DOWN, [0, -1], [-1, 0]];

/** Every path that spells the word. */
export function traces(letters, word, ways = ANY_WAY): number[][] {
  const from = (row, column, used) => {
    const cell = row * 10 + column;
    if (column < 0 || column > 9 || letters[cell] !== word[used.length]) return [];
    if (used.includes(cell)) return [];
    if (used.length + 1 === word.length) return [[...used, cell]];
    return ways.flatMap(([down = 0, right = 0]) =>
      from(row + down, column + right, [...used, cell]),
    );
  };
  return letters.flatMap((letter, cell) =>
    letter === word[0] ? from(Math.floor(cell / 10), cell % 10, []) : [],
  );
}

export function canTrace(letters, word, ways = ANY_WAY) {
  return traces(letters, word, ways).length > 0;
}

export function shows(letters, word) {
  if (word.length >= 4) return canTrace(letters, word);
  return canTrace(letters, word, [RIGHT]) || canTrace(letters, word, [DOWN]);
}

export async function blockedFor(source: WordSource) {
  const lists = await listsFor(source);
  return lists.flatMap(({ blocked }) => blocked.trim().split(/\s+/)).map((word) => lettersOf(word));
}
