import { expect, test } from 'vitest';
import { nameKey, readName } from '../../../src/domain/scores/names.ts';
import { outcome } from '../outcome.ts';

test.each([
  ['white space is tidied', '  Nova \t\n Quill\u00A0', 'Nova Quill'],
  ['accents are composed', 'Zoe\u0308', 'Zoë'],
  ['invisible characters are dropped', '\u202ERo\u0007ok\u200B', 'Rook'],
  ['a joiner that Bengali needs stays', 'র\u200D্যাব', 'র\u200D্যাব'],
  ['nothing is no name', ' ', 'no-name'],
  ['nothing visible is no name', '\u200D \u3164', 'no-name'],
  ['endless accents are too long', `a${'\u0301'.repeat(2000)}`, 'long-name'],
  ['forty joined emoji are too long', Array(40).fill('😀').join('\u200D'), 'long-name'],
])('%s', (_, typed, name) => {
  expect(outcome(readName(typed))).toBe(name);
});

test.each(['ő', 'ж', 'কি', '👨‍👩‍👧‍👦'])('a name holds sixty of %s', (character) => {
  expect(outcome(readName(character.repeat(60)))).toBe(character.repeat(60));
  expect(outcome(readName(character.repeat(61)))).toBe('long-name');
});

test.each([
  ['ZOË', 'Zoë'],
  ['STRAUSS', 'Strauß'],
  ['Zoe', undefined],
])('%s is the player %s', (typed, known) => {
  expect(['Zoë', 'Strauß'].find((name) => nameKey(name) === nameKey(typed))).toBe(known);
});
