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
  columns: 'Hol vannak a keresendő szavak?',
  column: (place: number, sample: string): string => `${number(place)}. oszlop: ${sample}`,
  clues: 'A diákok a jelentést lássák a szó helyett?',
  cluesFrom: (place: number): string => `Leírás: ${number(place)}. oszlop`,
  cluesReady: (ready: number): string => count(ready, 'leírás'),
  noClue: 'Nincs leírás, a szó látszik',
  splitsAtSpaces: 'A kifejezések bontása külön szavakra',
  name: 'A lista neve',
  opensAs: 'Hogyan játsszák a listát?',
  timed: 'Időre menő játék',
  small: 'Kisbetűk',
  cover: 'A szó eltakarása kijelölés közben',
  straight: 'Csak egyenes szavak',
  straightNote:
    'Kicsiknek: a rejtvényben és a feladatlapon a szavak csak jobbra vagy lefelé haladnak.',
  print: 'Feladatlap nyomtatása',
  sheet: {
    name: 'Név:',
    date: 'Dátum:',
    key: 'Megoldókulcs',
    findWords: 'Keresd meg a szavakat, és kösd össze a betűiket!',
    solveClues: 'Írd le, melyik szóra gondoltunk, majd keresd meg, és kösd össze a betűit!',
    bent: 'A szavak fel, le, balra és jobbra haladnak, és kanyarodhatnak is.',
    straight: 'A szavak egyenesen haladnak, jobbra vagy lefelé.',
  },
  showCode: 'QR-kód mutatása',
  code: 'A listát megnyitó QR-kód',
  noCode: 'Ez a lista nem fér el egy QR-kódban. Küldd el a linket, vagy bontsd részekre.',
  lists: 'A listáid',
  newList: 'Új lista',
  undo: 'Módosításaim visszavonása',
  keptBeside: (name: string): string =>
    `Ez egy új lista. A korábbi („${name}”) megmaradt a listáid között.`,
  backToList: 'Vissza ahhoz a listához',
  remove: 'Lista törlése',
  removeAnyway: 'Igen, törlöm',
  removeWarning: 'A lista törlődik erről az eszközről. Az elküldött linkek továbbra is működnek.',
};
