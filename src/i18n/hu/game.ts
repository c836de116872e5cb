import type { game as english } from '../en/game.ts';
import { format, words } from './format.ts';

const { number, count } = format;

export const game: typeof english = {
  title: 'Szókereső',
  tagline: 'Találd meg a szót, mielőtt elfogy az életerőd!',
  demo: {
    word: 'ALMA',
    filler: 'ZPNVEKDÖ',
    label: 'Egy ujj két kanyarral végighúzza az ALMA szót',
  },
  rules: {
    trace:
      'Húzd végig az ujjad a betűkön, vagy koppints rájuk. A szó kanyarodhat fel, le, balra és jobbra.',
    timed: 'A találat 10 életerőt ad, a hiba 5-öt elvesz. Minden szó után gyorsabban fogy az erőd.',
    untimed: 'Nincs óra, és a hiba nem kerül semmibe. Ha elakadsz, kérj segítséget.',
  },
  keys: 'Billentyűzet: a nyilakkal lépsz, a szóköz elkezdi a kijelölést, az Enter ellenőrzi, az Esc törli.',
  start: 'Indítás',
  options: 'Beállítások',
  mode: 'Játékmód',
  modes: {
    classic: 'Klasszikus',
    daily: 'Napi',
    practice: 'Gyakorlás',
    lesson: 'Lecke',
    challenge: 'Kihívás',
  },
  modeNotes: {
    classic: 'Mindig új táblák, versenyben az idővel.',
    daily:
      'Ma mindenki ugyanazokat a táblákat kapja. Az első befejezett játék számít, a többi ismétlés.',
    practice: 'Nincs óra, nincs rekord, de van segítség.',
    lesson: 'Minden szó egyszer, segítséggel, óra nélkül.',
  },
  daily: {
    title: 'A mai játék',
    play: 'Jöhetnek a mai táblák',
    next: (hours: number, minutes: number): string =>
      `A következő ${number(hours)} óra ${number(minutes)} perc múlva jön.`,
    streaks: (current: number, longest: number): string =>
      `Sorozat: ${count(current, 'nap')}. A leghosszabb: ${count(longest, 'nap')}.`,
    noStreak: 'Játssz ma, és indíts egy sorozatot!',
  },
  words,
  statistics: 'Statisztika',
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

  grid: 'Betűtábla',
  life: 'Életerő',
  found: 'Találat',
  outOf: (total: number): string => `/ ${number(total)}`,
  pause: 'Szünet',
  paused: 'Áll a játék',
  pausedNote: 'A betűk rejtve maradnak, amíg nem folytatod.',
  resume: 'Folytatás',
  quit: 'Kilépés a játékból',
  quitWarning: 'Ez a játék elvész, és nem számít bele semmibe.',
  quitAnyway: 'Igen, kilépek',
  finish: 'Befejezés',
  hint: 'Segítség',
  dragHint: 'Húzd végig, vagy válts: „Koppintós mód”.',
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
};
