import type { ownWords as english } from '../en/ownWords.ts';
import { format, words } from './format.ts';

const { number, count } = format;

export const ownWords: typeof english = {
  field: 'Írd vagy másold be a szavakat',
  note: (most: number): string =>
    `Másold be a listát úgy, ahogy van, sorszámokkal vagy jelentésekkel. Legfeljebb ${words(most)}.`,
  tooMany: (most: number): string => `Ez túl hosszú. Egy listába legfeljebb ${words(most)} fér.`,
  ready: (ready: number): string => `${words(ready)} készen áll a játékra.`,
  leftOut: (entries: number): string => `${count(entries, 'tétel')} kimaradt`,
  problems: {
    'too-short': '2 betűnél rövidebb',
    'too-long': '20 betűnél hosszabb',
    'not-letters': 'számjegy vagy írásjel van benne',
    note: 'cím vagy megjegyzés',
    repeated: 'már szerepel a listában',
  },
  play: 'Játék ezekkel',
  link: 'A lista linkje',
  words: 'A lista szavai',
  columns: 'Melyik oszlop számít?',
  column: (place: number, sample: string): string => `${number(place)}. oszlop: ${sample}`,
  splitsAtSpaces: 'A szóköz új szót kezd',
  name: 'A lista neve',
  opensAs: 'Így nyílik meg a link',
  timed: 'Időre menő játék',
  small: 'Kisbetűk',
  cover: 'Nézd meg, takard le, keresd meg',
  showCode: 'QR-kód mutatása',
  code: 'A listát megnyitó QR-kód',
  noCode: 'Ez a lista nem fér el egy QR-kódban. Küldd el a linket, vagy bontsd részekre.',
  lists: 'A listáid',
  newList: 'Új lista',
  remove: 'Lista törlése',
  removeAnyway: 'Igen, törlöm',
  removeWarning: 'A lista törlődik erről az eszközről. Az elküldött linkek továbbra is működnek.',
};
