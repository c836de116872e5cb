import { describe, expect, test } from 'vitest';
import { makeDeck, THEMES } from '../../src/domain/game/deck.ts';
import { listsFor } from '../../src/words/lists.ts';

describe.each([
  { list: 'en', fewest: 400, shortest: 4, alphabet: /^[A-Z]+$/ },
  { list: 'hu', fewest: 400, shortest: 4, alphabet: /^[A-ZÁÉÍÓÖŐÚÜŰ]+$/ },
  { list: 'bn', fewest: 200, shortest: 3, alphabet: /^\p{Script=Bengali}+$/u },
] as const)('the $list list', async ({ list, fewest, shortest, alphabet }) => {
  const lists = await listsFor({ list, theme: 'all' });
  const { words } = makeDeck({ list, theme: 'all' }, lists);
  const texts = words.map((word) => word.join(''));
  const blocked = lists.flatMap((each) => each.blocked.toUpperCase().trim().split(/\s+/));

  test(`has ${fewest} words or more, none of them twice`, () => {
    expect(words.length).toBeGreaterThanOrEqual(fewest);
    expect(new Set(texts).size).toBe(words.length);
  });

  test(`has words of ${shortest} to 10 cells, in its own alphabet`, () => {
    expect(words.filter(({ length }) => length < shortest || length > 10)).toEqual([]);
    expect([...texts, ...blocked].filter((text) => !alphabet.test(text))).toEqual([]);
  });

  test.each(THEMES)('has enough %s words for a long game', (theme) => {
    expect(makeDeck({ list, theme }, lists).words.length).toBeGreaterThanOrEqual(40);
  });

  test('has no word that holds a long blocked word', () => {
    const long = blocked.filter(({ length }) => length >= 4).map((word) => word.normalize('NFC'));
    expect(texts.filter((text) => long.some((word) => text.includes(word)))).toEqual([]);
  });

  test('blocks no word with a Q, the filler of last resort', () => {
    expect(blocked.filter((word) => word.includes('Q'))).toEqual([]);
  });
});
