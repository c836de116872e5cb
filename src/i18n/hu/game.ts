import type { game as english } from '../en/game.ts';
import { format, words } from './format.ts';

const { number, count } = format;

export const game: typeof english = {
  title: 'Szókereső',
  tagline: 'Találj meg minél több szót, mielőtt elfogy a csík!',
  demo: {
    word: 'ALMA',
    filler: 'ZPNVEKDÖ',
    label: 'Az ALMA szó, két kanyarral kijelölve',
  },
  rules: {
    trace:
      'Húzd végig az ujjad a betűkön, vagy koppints rájuk. A szó kanyarodhat fel, le, balra és jobbra.',
    timed:
      'Minden szó 10%-ot tölt az életerő csíkjára, de az egyre gyorsabban fogy. A hiba 5%-ba kerül.',
    untimed: 'Nincs óra, és a hiba nem kerül semmibe. Ha elakadsz, kérj segítséget.',
  },
  keys: 'Billentyűzet: a nyilakkal lépsz, a szóköz elkezdi a kijelölést, az Enter ellenőrzi, az Esc törli.',
  start: 'Indítás',
  options: 'Beállítások',
  modes: {
    classic: 'Klasszikus',
    daily: 'Napi futam',
    practice: 'Gyakorlás',
    lesson: 'Lecke',
    challenge: 'Kihívás',
    puzzle: 'Rejtvény',
    'past-puzzle': 'Korábbi rejtvény',
  },
  daily: {
    title: 'Ma',
    puzzle: 'Mai rejtvény',
    numbered: (which?: number): string => (which ? `${number(which)}. rejtvény` : 'Rejtvény'),
    puzzleNote: 'Nyolc szó, óra nélkül',
    solved: 'Megfejtve',
    timedNote: 'Egy próbálkozás számít',
    seeResult: 'Az eredményed',
    play: 'Jöhetnek a mai táblák',
    next: (hours: number, minutes: number): string =>
      `Újak ${number(hours)} óra ${number(minutes)} perc múlva.`,
    streaks: (current: number, longest: number): string =>
      `Sorozat: ${count(current, 'nap')}. A leghosszabb: ${count(longest, 'nap')}.`,
    noStreak: 'Játssz ma, és indíts egy sorozatot!',
  },
  words,
  statistics: 'Statisztika',
  medals: { bronze: 'Bronzérem', silver: 'Ezüstérem', gold: 'Aranyérem' },
  moreFor: {
    bronze: (left: number): string => `Még ${number(left)} a bronzig`,
    silver: (left: number): string => `Még ${number(left)} az ezüstig`,
    gold: (left: number): string => `Még ${number(left)} az aranyig`,
  },
  lastGame: (found: number): string => `Az előző játékod: ${words(found)}`,
  teachers: 'Tanároknak',
  teachersNote: 'Leckék és feladatlapok',
  lists: { en: 'Angol', hu: 'Magyar', bn: 'Bengáli', own: 'Saját szavak' },
  sound: 'Hang',
  wordsFailed:
    'A szavakat nem sikerült betölteni. Ellenőrizd a kapcsolatot, majd töltsd újra az oldalt.',

  grid: 'Betűtábla',
  life: 'Életerő',
  found: 'Találat',
  outOf: (total: number): string => `/ ${number(total)}`,
  pause: 'Szünet',
  paused: 'Áll a játék',
  resume: 'Folytatás',
  hint: 'Segítség',
  dragHint: 'Húzd végig, vagy válts: „Koppintós mód”.',
  rival: (found: number): string => `Ellenfél: ${words(found)}`,
  rivalOut: (found: number): string => `Ellenfél kiesett: ${words(found)}`,

  spoken: {
    clue: (clue: string, letters: number): string => `„${clue}”, ${number(letters)} betű`,
    word: (word: string): string => `Keresd meg: ${word}.`,
    find: (found: number, next: string): string => `Megvan. ${words(found)}. A következő: ${next}.`,
    miss: (life: number): string => `Hiba. Életerő: ${number(life)}.`,
    low: 'Kevés az életerőd.',
    hint: (letter: string, row: number, column: number): string =>
      `${letter} betű: ${number(row)}. sor, ${number(column)}. oszlop.`,
  },
};
