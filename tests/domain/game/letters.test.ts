import { expect, test } from 'vitest';
import { lettersOf } from '../../../src/domain/game/letters.ts';

test.each([
  ['frog', 'F R O G'],
  ['szőlő', 'S Z Ő L Ő'],
  ['öőüű', 'Ö Ő Ü Ű'],
  ['to\u030Bke', 'T Ő K E'],
  ['straße', 'S T R A S S E'],
  ['ক্রিকেট', 'ক্রি কে ট'],
  ['নক্ষত্র', 'ন ক্ষ ত্র'],
  ['অ্যাপ', 'অ্যা প'],
])('%s lies on the grid as %s', (text, cells) => {
  expect(lettersOf(text)).toEqual(cells.split(' '));
});
