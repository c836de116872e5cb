import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeDeck } from '../../../src/domain/game/deck.ts';
import { LEVELS, type Level } from '../../../src/domain/game/ownLists.ts';
import { dealSheets } from '../../../src/domain/game/worksheet/sheets.ts';
import { listsFor } from '../../../src/words/lists.ts';

const lists = await listsFor({ list: 'own', words: [] });
const expected = JSON.parse(readFileSync('tests/fixtures/words/expected.json', 'utf8'));
const SPELLINGS: string[] = expected['thirty-spellings.txt'].words;
const HEBREW: string[] = expected['right-to-left.txt'].words;
const SHORT = 'at as sat sit its tit was saw level class grape'.split(' ');

const deckOf = (words: string[]) => makeDeck({ list: 'own', words, small: 'direct' }, lists);
const deal = (words: string[], level: Level, version = 1, shuffles = 0) => [
  ...dealSheets(deckOf(words), { level, shuffles }, version),
];
const stepsOf = (path: readonly number[], size: number) =>
  path.slice(1).map((cell, at) => {
    const before = path[at];
    return `${(cell % size) - (before % size)},${Math.floor(cell / size) - Math.floor(before / size)}`;
  });

const WAYS = {
  across: ['1,0', '0,1'],
  diagonals: ['1,0', '0,1', '1,1', '1,-1'],
  backwards: ['1,0', '0,1', '1,1', '1,-1', '-1,0', '0,-1', '-1,-1', '-1,1'],
  corners: ['1,0', '0,1', '-1,0', '0,-1'],
};

/** Every path on which a word can be read, found with none of the product's code. */
function placesOf(word: readonly string[], { size, letters }, level: Level) {
  const cellsWith = (letter: string): number[] =>
    letters.flatMap((each, cell) => (each === letter ? cell : []));
  const isAllowed = (path: number[]) => {
    const steps = stepsOf(path, size);
    const isStraight = level === 'corners' || new Set(steps).size <= 1;
    return (
      isStraight &&
      new Set(path).size === path.length &&
      steps.every((step) => WAYS[level].includes(step))
    );
  };
  return word.reduce<number[][]>(
    (paths, letter) =>
      paths.flatMap((path) => cellsWith(letter).map((cell) => [...path, cell])).filter(isAllowed),
    [[]],
  );
}

test.each(
  LEVELS.flatMap((level) => [SPELLINGS, SHORT].map((words) => [level, words[0], words] as const)),
)(
  'at the level %s, each word from "%s" on has one place, and no rude word has any',
  (level, _, words) => {
    const [{ grid }, ...more] = deal(words, level);
    const deck = deckOf(words);
    expect(more).toEqual([]);
    deck.words.forEach((word, at) =>
      expect(placesOf(word, grid, level)).toContainEqual(grid.paths[at]),
    );
    const strays = [...deck.words, ...deck.blocked]
      .flatMap((word) => placesOf(word, grid, level))
      .filter((place) => !grid.paths.some((path) => place.every((cell) => path.includes(cell))));
    expect(strays).toEqual([]);
    expect(grid.letters).not.toContain('');
  },
);

test('thirty spellings fit 16 by 16 with diagonals, in 40 different versions', () => {
  const grids = Array.from({ length: 40 }, (_, at) => deal(SPELLINGS, 'diagonals', at + 1)[0].grid);
  expect(Math.max(...grids.map(({ size }) => size))).toBeLessThanOrEqual(16);
  expect(new Set(grids.map(({ letters }) => letters.join())).size).toBe(40);
  const steps = grids.flatMap(({ paths, size }) => paths.flatMap((path) => stepsOf(path, size)));
  expect(new Set(steps)).toEqual(new Set(WAYS.diagonals));
});

test('a sheet stays the same until it is shuffled', () => {
  expect(deal(SHORT, 'across')).toEqual(deal(SHORT, 'across'));
  expect(deal(SHORT, 'across', 1, 1)).not.toEqual(deal(SHORT, 'across'));
});

test('Hebrew runs down or to the left', () => {
  const [{ grid }] = deal(HEBREW, 'across');
  const steps = grid.paths.flatMap((path) => stepsOf(path, grid.size));
  expect(new Set(steps)).toEqual(new Set(['-1,0', '0,1']));
});

test('the grid is as wide as the longest word, and at least ten cells', () => {
  expect(deal(['occasionally'], 'across')[0].grid.size).toBe(12);
  expect(deal(['occasionally'], 'corners')[0].grid.size).toBe(10);
});

test.each(LEVELS)(
  '%s: more than one page holds is shared out, and look-alike words end',
  (level) => {
    const counts = (words: string[]) => deal(words, level).map((sheet) => sheet.words.length);
    expect(counts([...SPELLINGS, 'zebra'])).toEqual([16, 15]);
    const long = SPELLINGS.map((word) => word.repeat(4).slice(0, 20));
    const alike = ['aa', 'aaa', 'a'.repeat(20), 'ab', 'ba', 'abab'];
    for (const words of [long, alike]) {
      expect(counts(words).reduce((sum, count) => sum + count)).toBe(words.length);
    }
  },
);
