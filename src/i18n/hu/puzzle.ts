import type { puzzle as english } from '../en/puzzle.ts';
import { format, words } from './format.ts';

const { number, count } = format;

export const puzzle: typeof english = {
  wordsToFind: 'Keresendő szavak',
  letters: 'betű',
  isFound: 'megvan',
  gridOf: (place: number, grids: number): string =>
    `${number(place)}. tábla, összesen ${number(grids)}`,
  nextGrid: 'Következő tábla',
  bonuses: (found: string): string => `Bónusz: ${found}`,
  rules: {
    secret: 'Minden bekarikázott betűvel a téma egy szava kezdődik. A szavak kanyarodhatnak.',
    listed: 'Keresd meg a lenti szavakat, bármilyen sorrendben. A hiba nem kerül semmibe.',
  },

  news: {
    find: (word: string, left: number): string => `Megvan: ${word}! Még ${words(left)} van hátra.`,
    repeat: (word: string): string => `Ez már megvan: ${word}.`,
    bonus: (word: string): string =>
      `Bónusz: ${word}! Illik a témához, de nincs a nyolc szó között.`,
    miss: (letters: string): string => `${letters}: ez nincs a szavak között.`,
    loneClick: 'Tartsd lenyomva a gombot, és húzd végig az egész szón.',
    gridDone: 'Ez a tábla kész!',
  },

  cells: {
    start: 'egy szó első betűje',
    hinted: 'a segítség mutatta meg',
    found: (word: string): string => `megtalált szó része: ${word}`,
  },
  summary: (found: number, hints: number): string =>
    `${words(found)}, ${hints > 0 ? count(hints, 'segítség') : 'segítség nélkül'}`,
  hintedWords: (hinted: string): string => `Segítséggel lett meg: ${hinted}`,
  earlier: 'Korábbi rejtvények',
  earlierNote: 'Válassz egy napot. A sorozatba csak az aznap megfejtett rejtvény számít bele.',
  backToGame: 'A szüneteltetett játékod',
  noPuzzle: 'Itt nincs rejtvény',
  missing: {
    list: 'Ez a szólista nincs meg ezen az eszközön. Kérd el a lista linkjét.',
    address: 'Lehet, hogy a link hibás vagy hiányos.',
    future: 'Az a nap még nem jött el. Gyere vissza akkor!',
  },
  tooAlike:
    'Ezek a szavak túl hasonlók ahhoz, hogy együtt elrejthetők legyenek. Használj kevesebbet, vagy játszd őket leckeként.',
  tooLongForLine: (tooLong: string): string =>
    `Egy egyenes szó legfeljebb 10 betűs lehet. Hagyd ki ezeket, vagy engedd kanyarodni a szavakat: ${tooLong}`,
};
