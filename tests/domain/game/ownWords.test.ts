import { expect, test } from 'vitest';
import { readOwnWords } from '../../../src/domain/game/ownWords.ts';
import { outcome, valueOf } from '../outcome.ts';

test.each([
  ['lines', 'cat\r\nŐz\n\nকলম\n'],
  ['commas and semicolons', ' CAT, őz; কলম,'],
  ['a spreadsheet row', 'cat\tőz\tকলম'],
  ['a worksheet', '1. cat\n2) őz\n• কলম'],
])('words are read from %s', (_, text) => {
  expect(valueOf(readOwnWords(text))).toEqual({ words: ['CAT', 'ŐZ', 'কলম'], leftOut: [] });
});

test.each([
  ['a', 'too-short'],
  ['ক্রি', 'too-short'],
  ['a'.repeat(21), 'too-long'],
  ['ice cream', 'not-letters'],
  ['R2D2', 'not-letters'],
  ['Cat', 'repeated'],
])('"%s" is left out as %s', (entry, problem) => {
  const { words, leftOut } = valueOf(readOwnWords(`cat\n${entry}`));
  expect([words, leftOut]).toEqual([['CAT'], [{ entry, problem }]]);
});

test('a list holds up to 500 words', () => {
  const words = Array.from({ length: 501 }, (_, n) => `字${String.fromCodePoint(0x4e00 + n)}`);
  expect(valueOf(readOwnWords(words.slice(1).join())).words).toHaveLength(500);
  expect(outcome(readOwnWords(words.join()))).toBe('too-many');
});
