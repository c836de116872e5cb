import type { statistics as english } from '../en/statistics.ts';
import { format } from './format.ts';

export const statistics: typeof english = {
  empty:
    'Még nincs eredményed. Fejezz be egy időre menő játékot vagy egy napi rejtvényt, és itt megjelenik.',
  games: 'Időre menő játékok',
  words: 'Megtalált szavak',
  best: 'Legjobb játék',
  average: 'Átlag',
  accuracy: 'Pontosság',
  streak: 'Napi sorozat',
  longestStreak: 'Leghosszabb sorozat',
  puzzles: 'Megfejtett rejtvények',
  spread: 'Időre menő játékok érmek szerint',
  noMedal: 'Érem nélkül',
  fromWords: (medal: string, words: number): string => `${medal}, ${format.number(words)}+ szó`,
  dailies: 'A napi játékaid',
  monthBefore: 'Előző hónap',
  monthAfter: 'Következő hónap',
  puzzleSolved: 'Rejtvény megfejtve',
  timedPlayed: 'Napi futam lejátszva',
  open: (when: string): string => `Játék megnyitása: ${when}`,
  recent: 'Legutóbbi játékok',
  replay: 'Ismétlés',
};
