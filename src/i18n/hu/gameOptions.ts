import type { gameOptions as english } from '../en/gameOptions.ts';

export const gameOptions: typeof english = {
  mode: 'Játékmód',
  wordList: 'Szólista',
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
  modeNotes: {
    classic: 'Egyszerre egy szó, versenyben az idővel.',
    practice: 'Nincs óra, nincs rekord, de van segítség.',
    lesson: 'Minden szó egyszer, külön táblán, segítséggel, óra nélkül.',
    puzzle: 'Legfeljebb tíz szó egy táblán, segítséggel, óra nélkül.',
  },
  tapLetters: 'Koppintós mód',

  pausedNote: 'A betűk rejtve maradnak, amíg nem folytatod.',
  quit: 'Kilépés a játékból',
  quitWarning: 'Ez a játék elvész, és nem számít bele semmibe.',
  quitAnyway: 'Igen, kilépek',
  finish: 'Befejezés',
};
