import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealGrid, shownWord, makeDeck, type WordSource } from '../../../src/domain/game/deck.ts';
import { listsFor } from '../../../src/words/lists.ts';
import { blockedFor, canTrace, shows } from './bruteForce.ts';
import { deckFor, ENGLISH } from './games.ts';

describe.each<[string, WordSource]>([
  ['English', ENGLISH],
  ['Hungarian', { list: 'hu', theme: 'all' }],
  ['Bengali', { list: 'bn', theme: 'all' }],
  ['own', { list: 'own', words: ['OX', 'THIS', 'SALT', 'UNCHARACTERISTICALLY'] }],
])('on grids of %s words', async (_, source) => {
  const deck = await deckFor(source);
  const blocked = await blockedFor(source);
  const grids = fc.sample(fc.tuple(fc.nat(), fc.nat(50)), 150).map((at) => dealGrid(deck, ...at));

  test('the word can be traced, and the planted path spells it', () => {
    for (const { letters, word, path } of grids) {
      expect(letters).toHaveLength(100);
      expect(canTrace(letters, word)).toBe(true);
      expect(path.map((cell) => letters[cell])).toEqual(word);
      expect(new Set(path).size).toBe(word.length);
    }
  });

  test('the first letter appears at least three times', () => {
    const counts = grids.map(({ letters, word }) => letters.filter((it) => it === word[0]).length);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(3);
  });

  test('the filler comes from the words in play', () => {
    const inPlay = new Set(deck.words.flat());
    expect(grids.flatMap(({ letters }) => letters).filter((it) => !inPlay.has(it))).toEqual([]);
  });

  test('no blocked word shows', () => {
    const shown = blocked.filter((word) => grids.some(({ letters }) => shows(letters, word)));
    expect(shown).toEqual([]);
  });
});

test('without the filter, the same search does find blocked words', async () => {
  const lists = (await listsFor(ENGLISH)).map((list) => ({ ...list, blocked: '' }));
  const deck = makeDeck(ENGLISH, lists);
  const blocked = await blockedFor(ENGLISH);
  const grids = Array.from({ length: 30 }, (_, index) => dealGrid(deck, 1, index));
  expect(grids.some(({ letters }) => blocked.some((word) => shows(letters, word)))).toBe(true);
});

test('an own word that is itself blocked still gets a grid', async () => {
  const { letters, word } = dealGrid(await deckFor({ list: 'own', words: ['KKK'] }), 1, 0);
  expect(canTrace(letters, word)).toBe(true);
});

test('no word comes twice until the list is used up', async () => {
  const deck = await deckFor({ list: 'bn', theme: 'home' });
  const { length } = deck.words;
  fc.assert(
    fc.property(fc.nat(), fc.nat(2), (seed, round) => {
      const dealt = deck.words.map((_, index) => shownWord(deck, seed, round * length + index));
      expect(new Set(dealt).size).toBe(length);
    }),
    { numRuns: 20 },
  );
});
