import type { game as english } from '../en/game.ts';
import { format } from './format.ts';

const { number, count } = format;
const words = (amount: number): string => count(amount, 'szó');

export const game: typeof english = {
  title: 'Szókereső',
  tagline: 'Találd meg a szót, mielőtt elfogy az életerőd!',
  demo: { word: 'ALMA', filler: 'ZPNVEKDÖ' },
  rules: [
    'Húzd végig az ujjad a betűkön. A szó kanyarodhat fel, le, balra és jobbra.',
    'A találat 10 életerőt ad, a hiba 5-öt elvesz. Minden szó után gyorsabban fogy az erőd.',
  ],
  keys: 'Billentyűzet: a nyilakkal lépsz, a szóköz elkezdi a kijelölést, az Enter ellenőrzi, az Esc törli.',
  start: 'Indítás',
  options: 'Beállítások',
  mode: 'Játékmód',
  modes: { classic: 'Klasszikus', daily: 'Napi', practice: 'Gyakorlás', challenge: 'Kihívás' },
  modeNotes: {
    classic: 'Mindig új táblák, versenyben az idővel.',
    daily: 'Ma mindenki ugyanazokat a táblákat kapja.',
    practice: 'Nincs óra, nincs rekord, de van segítség.',
  },
  streak: (days: number): string =>
    days === 0 ? 'Játssz ma, és indíts egy sorozatot!' : `Sorozat: ${count(days, 'nap')}.`,
  wordList: 'Szólista',
  lists: { en: 'Angol', hu: 'Magyar', bn: 'Bengáli', own: 'Saját szavak' },
  theme: 'Téma',
  themes: {
    all: 'Minden',
    animals: 'Állatok',
    food: 'Ételek',
    nature: 'Természet',
    home: 'Otthon',
    play: 'Iskola és játék',
    town: 'Város',
  },
  tapLetters: 'Koppintós mód',
  sound: 'Hang',
  wordsFailed:
    'A szavakat nem sikerült betölteni. Ellenőrizd a kapcsolatot, majd töltsd újra az oldalt.',

  board: 'Betűtábla',
  life: 'Életerő',
  found: 'Találat',
  pause: 'Szünet',
  paused: 'Áll a játék',
  pausedNote: 'A betűk rejtve maradnak, amíg nem folytatod.',
  resume: 'Folytatás',
  quit: 'Kilépés a játékból',
  finish: 'Befejezés',
  hint: 'Segítség',
  dragHint: 'Húzd végig az ujjad a betűkön, vagy a szünetben kapcsold be: „Koppintós mód”.',
  rival: (found: number): string => `Ellenfél: ${words(found)}`,
  rivalOut: (found: number): string => `Ellenfél kiesett: ${words(found)}`,

  spoken: {
    word: (word: string): string => `Keresd meg: ${word}.`,
    find: (found: number, next: string): string => `Megvan. ${words(found)}. A következő: ${next}.`,
    miss: (life: number): string => `Hiba. Életerő: ${number(life)}.`,
    low: 'Kevés az életerőd.',
    hint: (letter: string, row: number, column: number): string =>
      `${letter} betű: ${number(row)}. sor, ${number(column)}. oszlop.`,
  },

  own: {
    title: 'Saját szavak',
    field: 'Írd vagy másold be a szavakat',
    note: (most: number): string =>
      `Soronként egyet, vagy vesszővel, pontosvesszővel elválasztva. Legfeljebb ${words(most)}.`,
    tooMany: (most: number): string => `Ez túl hosszú. Egy listába legfeljebb ${words(most)} fér.`,
    ready: (ready: number): string => `${words(ready)} készen áll a játékra.`,
    leftOut: (entries: number): string => `${count(entries, 'tétel')} kimaradt`,
    problems: {
      'too-short': '2 betűnél rövidebb',
      'too-long': '20 betűnél hosszabb',
      'not-letters': 'szóköz, számjegy vagy írásjel van benne',
      repeated: 'már szerepel a listában',
    },
    play: 'Játék ezekkel',
    link: 'A lista linkje',
  },

  invitation: {
    challenge: 'Kihívtak!',
    target: (found: number): string =>
      `Az ellenfeled ${count(found, 'szót')} talált meg. Ugyanazokat a táblákat kapod, és a szellemével versenyzel.`,
    words: 'Szólistát kaptál',
    listSize: (size: number): string =>
      `Valaki ${count(size, 'szót')} választott neked. Találd meg mindet!`,
    replacesGame: 'Ez a szüneteltetett játékod helyére lép.',
    badLink: 'Ez a link nem működik',
    problems: {
      damaged: 'Sérült vagy hiányos. Kérd el újra, és másold ki az egészet.',
      oversized: 'Az Arcade Night nem készít ilyen hosszú linket.',
      newer: 'Az Arcade Night újabb verziójával készült. Az új verzióhoz töltsd újra az oldalt.',
    },
  },

  statistics: {
    title: 'Statisztika',
    empty: 'Még nincs eredményed. Játssz végig egy időre menő játékot, és itt megjelenik.',
    games: 'Játékok',
    words: 'Megtalált szavak',
    best: 'Legjobb játék',
    average: 'Átlag',
    accuracy: 'Pontosság',
    streak: 'Napi sorozat',
    recent: 'Legutóbbi játékok',
    result: (found: number): string => words(found),
  },
};
