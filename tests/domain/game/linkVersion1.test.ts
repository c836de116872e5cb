import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dealGrid, THEMES, type WordSource } from '../../../src/domain/game/deck.ts';
import { decodeChallenge, decodeList } from '../../../src/domain/game/links.ts';
import { listsFor } from '../../../src/words/lists.ts';
import { valueOf } from '../outcome.ts';
import { deckFor, movesOf } from './games.ts';

// Links that people have already sent depend on every value here. If a change to the lists or the
// hider fails this file, give it a new link version. Never edit these expectations to match.

const OWN = { list: 'own', words: ['CAT', 'ŐZIKE', 'SHEEP'] } as const;

const split = (text: string) => text.trim().split(/\s+/);

function digest(value) {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

async function manyGrids(source: WordSource) {
  const deck = await deckFor(source);
  return Array.from({ length: 20 }, (_, seed) => {
    const { letters, path } = dealGrid(deck, seed, seed * 30);
    return [letters, path];
  });
}

test('a challenge link of version 1 keeps its meaning', () => {
  const link = '1.WzE5NzgseyJsaXN0IjoiaHUiLCJ0aGVtZSI6ImZvb2QifSxbODAwMCwxMTAwMSw1NjkwXV0.m6o6bt';
  expect(valueOf(decodeChallenge(link))).toEqual({
    seed: 1978,
    source: { list: 'hu', theme: 'food' },
    moves: movesOf('F@4 M@9.5 F@12.345'),
  });
});

test('a word list link of version 1 keeps its meaning', () => {
  expect(valueOf(decodeList('1.WyJDQVQiLCLFkFpJS0UiLCJTSEVFUCJd.1oqj55u'))).toMatchObject({
    words: OWN.words,
    mode: 'classic',
    small: false,
  });
});

test.each([
  {
    source: { list: 'en', theme: 'all' },
    word: 'PIANO',
    path: [57, 56, 66, 67, 68],
    letters: `
      P T R Y A R C A P T
      S R L P S A E U V R
      R M N U T E L C T R
      H D E T H C H I L T
      L O O E E E I F O A
      R R U A O S I P T O
      B E Y E T N A N O E
      I L A Y I N E O I L
      T T R H L A S Y I N
      U D P S P L O M T A`,
  },
  {
    source: { list: 'hu', theme: 'all' },
    word: 'HOMOK',
    path: [57, 56, 66, 67, 68],
    letters: `
      E Ó F Z A N A L N K
      A R T K N N R O Y S
      A R T Ű L K K R E N
      T Ó Z K R Ű Z D E Á
      L Y U S I L E K F M
      S E I P P K O H H Z
      F Ó K S J Y M O K N
      C K B T R S T O E A
      E A F N D R F E V S
      É K H G H L V R A V`,
  },
  {
    source: { list: 'bn', theme: 'all' },
    word: 'দুপুর',
    path: [57, 56, 66],
    letters: `
      লা ৎ ল পু দ লা বি অ র জি
      মু গ বি গো লা তু র কু ম আ
      ন্দি বি সূ ঝি বো কি ভা কা ঠা বা
      উ র র দু য়া পেঁ কা নু পি আ
      য়া চ পি দু রা গা র হ ন তা
      ক বি জা প ম প পু দু শ য়া
      পি লা জা খী টি বা র রি প ড়ে
      পেঁ দু রু ব পে চু ত শ না হি
      মা হি র বা ই বা আ য়া ক গ
      র বা ম কা আ ন্দ ট ত্তি জি জি`,
  },
  {
    source: OWN,
    word: 'CAT',
    path: [57, 56, 66],
    letters: `
      I E S H K I C C A P
      Z E C E P I I S T S
      I I Ő H Z A E S H E
      P K K C K P T E Z A
      E Z S C C I T E A H
      K H K H E Z A C T S
      P K E I C E T K P E
      A K A I E K Z E Z Ő
      K C A Ő C E K T C E
      Ő E T P P I E H T Z`,
  },
] as const)('seed 1978 opens on $word', async ({ source, word, path, letters }) => {
  const grid = dealGrid(await deckFor(source), 1978, 0);
  expect([grid.word.join(''), grid.path, grid.letters]).toEqual([word, path, split(letters)]);
});

test.each([
  { list: 'en', words: '8a9eccb25ffb2515', grids: 'cb89f7e7328486e7' },
  { list: 'hu', words: '687af1e4f6cf59ef', grids: '9696e22a7ce48757' },
  { list: 'bn', words: 'c30efd2ad2b19866', grids: '9ec1a691c1ef58fe' },
] as const)(
  'the $list list and the grids of all its themes stay as they are',
  async ({ list, words, grids }) => {
    const texts = (await listsFor({ list, theme: 'all' })).flatMap(({ themes, blocked }) => [
      ...THEMES.map((theme) => themes[theme]),
      blocked,
    ]);
    const dealt = (['all', ...THEMES] as const).map((theme) => manyGrids({ list, theme }));
    expect(digest(texts.map(split))).toBe(words);
    expect(digest(await Promise.all(dealt))).toBe(grids);
  },
);

test('the grids of an own list stay as they are', async () => {
  expect(digest(await manyGrids(OWN))).toBe('9a2d2ddfe6e2e5be');
});
