import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  decodeChallenge,
  decodeList,
  encodeChallenge,
  encodeList,
  MAX_LINK_LENGTH,
} from '../../../src/domain/game/links.ts';
import { timedList } from '../../../src/domain/game/ownLists.ts';
import { hash } from '../../../src/domain/game/random.ts';
import { outcome, valueOf } from '../outcome.ts';
import { ENGLISH, movesOf } from './games.ts';

const linkWith = (script) => encodeChallenge({ seed: 7, source: ENGLISH, moves: movesOf(script) });
const linkTo = (words) => encodeList(timedList(words));
const LINK = linkWith('F@4 M@9');

function linkOf(payload: unknown[]) {
  const body = Buffer.from(JSON.stringify(payload)).toString('base64url');
  return `3.${body}.${hash(body).toString(36)}`;
}

test('a challenge comes back from its link, which has only plain characters', () => {
  const move = fc.record({ kind: fc.constantFrom('find', 'miss'), at: fc.nat(15_000) });
  const anyChallenge = fc.record({
    seed: fc.maxSafeNat(),
    source: fc.constantFrom(ENGLISH, { list: 'own', words: ['ŐZ', 'কলম'] } as const),
    moves: fc.array(move).map((moves) => moves.toSorted((a, b) => a.at - b.at)),
    answers: fc.constantFrom(undefined, [], movesOf('F@1 M@2')),
  });
  fc.assert(
    fc.property(anyChallenge, (challenge) => {
      const link = encodeChallenge(challenge);
      expect(link).toMatch(/^[\w.-]+$/);
      expect(valueOf(decodeChallenge(link))).toEqual(challenge);
    }),
  );
});

test.each([
  ['nothing in it', '', 'damaged'],
  ['a letter changed', LINK.replace('W', 'X'), 'damaged'],
  ['a move after the end', linkWith('F@4 F@80'), 'damaged'],
  [
    'an answered game with a move after the end',
    encodeChallenge({ seed: 7, source: ENGLISH, moves: [], answers: movesOf('F@101') }),
    'damaged',
  ],
  ['only words', linkTo(['CAT']), 'damaged'],
  ['a later version', LINK.replace('3.', '4.'), 'newer'],
  ['too much in it', LINK.padEnd(MAX_LINK_LENGTH + 1, 'a'), 'oversized'],
])('a challenge link with %s is refused', (_, link, problem) => {
  expect(outcome(decodeChallenge(link))).toBe(problem);
});

test('a challenge link with an item after its last is damaged', () => {
  expect(decodeChallenge(linkOf([7, ENGLISH, [], []])).ok).toBe(true);
  expect(outcome(decodeChallenge(linkOf([7, ENGLISH, [], [], 'more'])))).toBe('damaged');
});

test('a link that was cut short anywhere is damaged', () => {
  for (let end = 0; end < LINK.length; end += 1) {
    expect(outcome(decodeChallenge(LINK.slice(0, end)))).toBe('damaged');
  }
});

test.each([[[]], [['A']], [['<b>']]])('a link cannot bring in the word list %j', (words) => {
  expect(outcome(decodeList(linkTo(words)))).toBe('damaged');
});

test('the longest own list fits in a link, with a long game', () => {
  const words = Array.from({ length: 500 }, () => 'ন্ত্র্যা'.repeat(20));
  const moves = movesOf('F@1 '.repeat(1000));
  const challenge = { seed: 2 ** 32, source: { list: 'own', words }, moves } as const;
  expect(valueOf(decodeList(linkTo(words))).words).toEqual(words);
  expect(valueOf(decodeChallenge(encodeChallenge(challenge)))).toEqual(challenge);
});

test('a list comes back with its name and options', () => {
  const list = {
    name: 'Week 3',
    words: ['ice cream'],
    clues: ['fagyi'],
    mode: 'puzzle',
    small: true,
    cover: true,
    straight: true,
  } as const;
  expect(valueOf(decodeList(encodeList(list)))).toEqual(list);
});
